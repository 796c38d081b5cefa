$(BUILD)/obj/analysis/figures/list.o tidy/analysis/figures/list.c: \
	$(patsubst %,$(BUILD)/embedded/%.inc,$(wildcard plots/*.gp))

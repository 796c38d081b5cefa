$(BUILD)/obj/analysis/claims/recorded.o tidy/analysis/claims/recorded.c: \
	$(BUILD)/embedded/notebooks-data/verdicts.tsv.inc

$(BUILD)/obj/src/terrain/presets.o tidy/src/terrain/presets.c: $(BUILD)/embedded/src/terrain/presets.txt.inc

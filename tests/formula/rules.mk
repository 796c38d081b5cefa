.PHONY: formula-fixture
formula-fixture: ## regenerate tests/formula/jvm.tsv; needs a JDK, 17 or later
	@mkdir -p $(BUILD)/formula-fixture
	java tests/formula/Fixture.java $(BUILD)/formula-fixture >$(BUILD)/formula-fixture/jvm.tsv
	mv $(BUILD)/formula-fixture/jvm.tsv tests/formula/jvm.tsv

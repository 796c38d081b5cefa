.PHONY: paper deps-paper refresh-paper

paper: $(BUILD)/paper.pdf ## typeset the paper as build/paper.pdf; needs deps-paper

deps-paper: ## install pandoc and LaTeX for the paper
	@src/install/deps pandoc texlive-xetex texlive-latex-recommended texlive-fonts-recommended \
		lmodern fonts-lmodern fonts-wqy-microhei librsvg2-bin

refresh-paper: ## copy the datasets' numbers into the paper
	@mkdir -p $(BUILD)
	awk -f paper/refresh.awk paper/README.md >$(BUILD)/paper.md
	cp $(BUILD)/paper.md paper/README.md

$(BUILD)/paper.pdf: paper/README.md paper/layout.lua paper/layout.yaml $(wildcard plots/*.png plots/*.svg) \
		| $(filter deps-paper,$(MAKECMDGOALS))
	@command -v pandoc >/dev/null && command -v xelatex >/dev/null || \
		{ echo "The paper needs pandoc and XeLaTeX: run make deps-paper" >&2; exit 1; }
	@mkdir -p $(@D)
	pandoc $< --from markdown-implicit_figures --lua-filter paper/layout.lua --metadata-file paper/layout.yaml \
		--resource-path paper --pdf-engine xelatex --fail-if-warnings --output $@

.PHONY: install uninstall dist deb check-install refresh-symbols

PREFIX ?= /usr/local
LIBDIR ?= $(PREFIX)/lib
LDCONFIG ?= ldconfig
NM ?= nm

VERSION := $(shell sed -n 's/.*define ER_LIBRARY_VERSION "\(.*\)"/\1/p' src/include/endrings/version.h)
SONAME := libendrings.so.$(firstword $(subst ., ,$(VERSION)))
SHARED := $(BUILD)/libendrings.so.$(VERSION)

# The scripts find these in their environment, where no character of a path needs quoting.
SCRIPTED := install uninstall dist deb check-install refresh-symbols
$(foreach name,BUILD PREFIX LIBDIR LDCONFIG NM PACKAGES PKG_CONFIG VERSION SONAME SHARED, \
	$(eval $(SCRIPTED): export $(name) := $$($(name))))

# With this, `sudo make install` after `make` writes nothing in the checkout.
all: $(SHARED)

$(SHARED): $(call objects,$(LIBRARY_SOURCES)) src/install/exports.map
	@$(LINK) -shared -Wl,-soname,$(SONAME),--version-script,src/install/exports.map $(filter %.o,$^) $(LIBS) -o $@

install: all ## install under PREFIX (/usr/local); DESTDIR and LIBDIR as usual
	@src/install/files install

uninstall: ## remove what install put there
	@src/install/files uninstall

dist: ## pack the sources as build/endrings-VERSION.tar.gz
	@src/install/dist

deb: all ## make a Debian package in build/
	@src/install/deb

check-install: all | $(filter deps%,$(MAKECMDGOALS)) ## install in a temporary folder, and try it there
	@MAKE='$(MAKE)' CC='$(CC)' CXX='$(CXX)' tests/install/check

refresh-symbols: $(SHARED) ## list the shared library's names in src/install/symbols.txt
	@src/install/symbols $< >$(BUILD)/symbols.txt
	@cp $(BUILD)/symbols.txt src/install/symbols.txt

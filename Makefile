# `make help` lists the targets. Each one installs what it needs; docs/building.md says where.

PREFIX ?= /usr/local
PORT ?= 8000
# Not ?=, because some shells export HOST as the machine's name.
HOST := 127.0.0.1
CFLAGS ?= -O2
FUZZ_SECONDS ?= 600
JOBS ?= $(shell getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2)

# One of these, asked for alone, uses every core. A -j on the command line has the last word.
SIDE_BY_SIDE := page run native test test-native check dist
ifeq ($(MAKELEVEL)$(word 2,$(MAKECMDGOALS))$(filter-out $(SIDE_BY_SIDE),$(MAKECMDGOALS)),0)
MAKEFLAGS += -j$(JOBS)
endif

VERSION := $(shell sed -n 's/.*COLLIDE_VERSION "\(.*\)"/\1/p' src/core/collide.h)
RELEASE := collision-playground-$(VERSION)
SOURCES := Makefile README.md LICENSE shell.html package.json package-lock.json docs src tests web \
           .ci .github .biome.json .clang-format .clang-tidy .gitattributes .gitignore .npmrc
INTO = "$(DESTDIR)$(PREFIX)"

TOOL := web/scripts/tool.sh
NODE := $(TOOL) node
EMCC := web/scripts/emscripten.sh emcc
BASE := -std=c11 -ffp-contract=off -Isrc -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
SANITIZE := -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all

CORE := $(wildcard src/core/*.c)
APP := $(CORE) $(sort $(shell find $(addprefix src/,base scene draw explain modes session practice) -name '*.c'))
SDL := $(wildcard src/sdl/*.c)
PARSERS := tests/fuzz/parsers.c tests/fuzz/json_check.c
UNIT_TESTS := $(wildcard tests/unit/*.c) $(PARSERS)
C_FILES := $(shell find src tests web -name '*.[ch]' -o -name '*.cpp')
SCRIPTS := .ci/run $(shell find tests web -name '*.sh')
PACKAGES := node_modules/.package-lock.json

# A new file in src/modes/ is a new mode, whether or not all.c gives it a place in the menu.
MODES := $(shell sed -n 's/^const Mode \(.*\)_MODE =.*/X(\1)/p' $(filter src/modes/%,$(APP)))
BASE += -D'UNPLACED_MODES=$(filter-out $(shell cat src/modes/all.c),$(MODES))'

# Likewise a new file in src/practice/topics/ is a new topic.
TOPICS := $(shell sed -n 's/^const Topic NUMBERED(\([0-9]*\)).*/X(\1)/p' src/practice/topics/*.c)
BASE += -D'EACH_TOPIC=$(TOPICS)'

both = build/wasm/$(1) build/simd/$(1)
objects = $(addprefix build/$(1)/,$(2:.c=.o))

.PHONY: take-away page messages run native test test-native check check-unit check-types check-page check-spec fuzz lint format bench install install-native dist distcheck clean help
.DELETE_ON_ERROR:
.SECONDARY:

page: build/$(if $(filter 1,$(SIMD)),simd,wasm)/index.html ## Build the page, dist/index.html (the default). SIMD=1 uses SIMD128
	@mkdir -p dist && cp $< dist/index.html && echo "the page is dist/index.html"

run: page build/scripts/serve.mjs ## Build the page and serve it on 127.0.0.1. HOST=0.0.0.0 serves the classroom
	@$(NODE) build/scripts/serve.mjs dist/index.html "$(PORT)" "$(HOST)"

messages: build/messages.pot ## Write all that the page says into build/messages.pot, for translators

native: build/collide build/libcollide.a ## Build the program and the library (needs only a C compiler)

FOR_ANY_SPEC := page native take-away build/ask build/scripts/serve.mjs

test: $(FOR_ANY_SPEC) dist build/simd/index.html build/pseudo/index.html build/unit-of-two-files $(call both,unit.cjs) build/wasm/monkey.cjs build/unit ## Run every test: native, WebAssembly and browser
	@tests/run.sh

check: $(if $(UNIT)$(SPEC),$(if $(UNIT),check-unit) $(if $(SPEC),check-spec),check-page check-unit check-types) ## Run the unit tests, the type checker and a drag in the page; or only UNIT=name, or SPEC=name
	@echo "the check passed"

# The sanitizers take four times as long, so they are for a test that is asked for by name.
check-unit: build/unit$(if $(UNIT),,-plain)
	@$< $(UNIT)

check-types: $(PACKAGES)
	@$(TOOL) npx tsc -p web
	@$(TOOL) npx tsc -p web/package --noEmit --emitDeclarationOnly false

check-page: page
	@tests/playwright.sh tests/browser/dragging.spec.mjs --grep "ratio 1 a drag makes a hit"

# A spec is named as games or browser/games, and a folder of them as browser.
specs = $(or $(wildcard $(addprefix tests/,*/$(1).spec.mjs $(1).spec.mjs $(1)/*.spec.mjs)), \
    $(error No spec is named "$(1)". There are: $(patsubst tests/%.spec.mjs,%,$(wildcard tests/*/*.spec.mjs))))
SPECS := $(if $(filter check%,$(MAKECMDGOALS)),$(foreach name,$(SPEC),$(call specs,$(name))))
# What is slow to build is built only for the specs that speak of it.
if_named = $(if $(SPECS),$(if $(shell grep -lE '$(1)' $(SPECS)),$(2)))

check-spec: $(FOR_ANY_SPEC) $(call if_named,pseudo-page,build/pseudo/index.html) \
        $(call if_named,simd,build/simd/index.html) $(call if_named,build/package|RELEASE,dist)
	@tests/playwright.sh $(SPECS) $${TITLE:+--grep "$$TITLE"}

test-native: native build/unit ## Run the unit tests natively (needs only a C compiler)
	@build/unit $(UNIT)

fuzz: build/fuzzer build/monkey ## Fuzz each C parser under ASan and UBSan, for FUZZ_SECONDS (600)
	@tests/fuzz/run.sh $(FUZZ_SECONDS) $(PARSER)
	@build/monkey

lint: check-types build/toolchain take-away ## Check the layout, and run the linters and the type checker
	@$(TOOL) clang-format --dry-run --Werror $(C_FILES)
	@$(TOOL) shellcheck -x $(SCRIPTS)
	@$(TOOL) actionlint .github/workflows/*.yml
	@$(TOOL) npx biome ci --error-on-warnings .
	@$(TOOL) ruff check --quiet --no-cache .
	@$(TOOL) mypy --strict --no-error-summary --cache-dir=build/mypy web/listings web/library web/scripts/outline.py web/src/worker/python web/src/worker/zero
	@$(TOOL) mypy --strict --no-error-summary --cache-dir=build/mypy --ignore-missing-imports dist/collide.py web/starters
	@tests/tidy.sh $(BASE)

format: $(PACKAGES) ## Lay out the C, TypeScript and CSS
	@$(TOOL) clang-format -i $(C_FILES)
	@$(TOOL) npx biome check --write .

bench: native build/bench $(call both,bench.mjs) build/wasm/index.html build/package/package.json build/version-1/dist/index.html take-away build/version-1.1/dist/collide.py ## Measure beside other libraries, into build/bench.json
	@CHROMIUM="$$($(TOOL) chromium)" $(NODE) tests/bench/run.mjs

# Without the page's tools, as on a machine with no network, the rest is still installed.
install: install-native ## Install the header, library, collide.pc, program and page under PREFIX
	@if $(MAKE) --no-print-directory page; then \
	    install -d $(INTO)/share/collision-playground && \
	    install -m 644 dist/index.html LICENSE $(INTO)/share/collision-playground; \
	else echo "The page could not be built, so all but the page was installed." >&2; fi

install-native: native ## Install all but the page (needs only a C compiler)
	install -d $(INTO)/include $(INTO)/lib/pkgconfig $(INTO)/bin
	install -m 644 src/core/collide.h $(INTO)/include
	install -m 644 build/libcollide.a $(INTO)/lib
	install -m 755 build/collide $(INTO)/bin
	@printf '%s\n' "prefix=$$(echo "$(PREFIX)" | sed 's/ /\\ /g')" '' 'Name: collide' \
	    'Description: Exact 2D collision tests' 'Version: $(VERSION)' \
	    'Cflags: -I$${prefix}/include' 'Libs: -L$${prefix}/lib -lcollide' >build/collide.pc
	install -m 644 build/collide.pc $(INTO)/lib/pkgconfig

dist: page take-away build/scripts/teachers-zip.mjs build/package/package.json ## Make the teachers' zip, the libraries, the npm package and the source tarballs, in dist/
	@$(TOOL) npm pack --silent --pack-destination dist ./build/package >/dev/null
	@$(NODE) build/scripts/teachers-zip.mjs dist/index.html dist/$(RELEASE).zip
	@rm -rf build/$(RELEASE) build/collide-src && mkdir build/$(RELEASE) build/collide-src
	@cp -R $(SOURCES) build/$(RELEASE)
	@cp src/core/* LICENSE docs/library.md docs/geometry.md build/collide-src
	@for name in $(RELEASE) collide-src; do tar -C build -czf dist/$$name.tar.gz $$name || exit; done
	@ls -d dist/*

take-away: build/scripts/write-take-away.mjs ## Write collide.py, collide.js, collide.c and the starter games into dist/
	@$(NODE) $< dist

distcheck: dist ## Build, run and install from the tarball and from a clone, outside this folder
	@tests/distcheck.sh dist/$(RELEASE).tar.gz

clean: ## Remove what was built (installed tools stay)
	rm -rf build dist

help: ## List these targets
	@sed -n 's/^\([a-z-]*\):.*## /\1|/p' Makefile | awk -F'|' '{ printf "make %-15s %s\n", $$1, $$2 }'

$(foreach kind,native sanitized wasm simd,build/$(kind)/src/modes/all.o): src/modes
$(foreach kind,native sanitized wasm simd,build/$(kind)/src/practice/topic_list.o): \
        src/practice/topics $(wildcard src/practice/topics/*.c)

# ---- Native ----

build/native/%.o: %.c
	@mkdir -p $(@D)
	@$(CC) $(BASE) $(CFLAGS) -MMD -MP -c $< -o $@

build/sanitized/%.o: %.c
	@mkdir -p $(@D)
	@$(CC) $(BASE) $(SANITIZE) -MMD -MP -c $< -o $@

build/libcollide.a: $(call objects,native,$(CORE))
	@rm -f $@ && $(AR) rcs $@ $^

build/collide: $(call objects,native,$(APP) src/cli/main.c)
	@$(CC) $(CFLAGS) $^ -lm -o $@ && echo "built $@"

build/ask: $(call objects,native,$(APP) tests/program/ask.c)
	@$(CC) $(CFLAGS) $^ -lm -o $@

build/unit: $(call objects,sanitized,$(APP) $(UNIT_TESTS))
	@$(CC) $(SANITIZE) $^ -lm -o $@ && echo "built $@"

build/unit-plain: $(call objects,native,$(APP) $(UNIT_TESTS))
	@$(CC) $(CFLAGS) $^ -lm -o $@ && echo "built $@"

# The same tests, with the amalgamated core.
build/unit-of-two-files: $(call objects,native,$(filter-out $(CORE),$(APP)) $(UNIT_TESTS)) $(wildcard src/core/*) | take-away
	@$(CC) $(SANITIZE) $(filter %.o,$^) dist/collide.c -lm -o $@ && echo "built $@"

build/fuzzer: tests/fuzz/libfuzzer.c
build/monkey: tests/fuzz/monkey.c
build/fuzzer: SANITIZE += -fsanitize=fuzzer
build/fuzzer build/monkey: $(APP) $(PARSERS) $(filter %.h,$(C_FILES))
	@mkdir -p build
	@$(TOOL) clang $(BASE) $(SANITIZE) $(filter %.c,$^) -lm -o $@ && echo "built $@"

# ---- WebAssembly ----

WASM_LINK := -Wno-version-check -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB

# Installs the toolchain and builds the SDL port once, before any rules that run side by side.
build/toolchain: web/scripts/emscripten.sh web/scripts/toolchain.sh
	@mkdir -p build
	@echo '#include <SDL.h>' | $(EMCC) -Wno-version-check -sUSE_SDL=2 -E -xc - -o $@
	@echo "compiling to WebAssembly"

# Everything is built twice over: build/wasm/ runs anywhere, and build/simd/ uses SIMD128.
build/wasm/%: VARIANT :=
build/simd/%: VARIANT := -msimd128
build/wasm/engine.js: OLDEST_SAFARI := 150000
build/simd/engine.js: OLDEST_SAFARI := 160400

# The page has a size limit, so only what has to be fast is compiled for speed. There -flto lets
# small shapes be passed in registers, where WebAssembly would copy them through memory.
FAST := $(addprefix src/core/,broad.c survey.c rects.c circles.c segments.c pose.c) \
        $(wildcard src/core/kernel*.c src/core/mask*.c src/scene/sprite/mask*.c) \
        src/scene/sprite/picture.c src/draw/sprites.c src/draw/game_marks.c src/draw/cells.c \
        src/base/json.c src/base/text.c $(SDL) $(wildcard tests/bench/*.c)
FLAGS_small := -Os
FLAGS_fast := -O2 -flto
FLAGS_sdl := $(FLAGS_fast) -sUSE_SDL=2
COMPILERS := $(addprefix build/emcc-,small fast sdl)

$(COMPILERS): build/emcc-%: web/scripts/direct-compiler.sh build/toolchain Makefile
	@$< $@ -Wno-version-check $(FLAGS_$*)

define COMPILE_WASM
@mkdir -p $(@D)
@build/emcc-$(if $(filter $<,$(SDL)),sdl,$(if $(filter $<,$(FAST)),fast,small)) \
    $(BASE) $(VARIANT) -MMD -MP -c $< -o $@
endef

build/wasm/%.o: %.c | $(COMPILERS)
	$(COMPILE_WASM)

build/simd/%.o: %.c | $(COMPILERS)
	$(COMPILE_WASM)

# What the page hands to the engine is named, because a newer emcc ignores wasmBinary by default.
build/%/engine.js: $(call objects,%,$(APP) $(SDL)) Makefile
	@$(EMCC) -Os $(filter %.o,$^) $(WASM_LINK) $(VARIANT) -sUSE_SDL=2 --no-entry -sENVIRONMENT=web \
	    -sFILESYSTEM=0 -sMODULARIZE -sEXPORT_NAME=createEngine -sMIN_SAFARI_VERSION=$(OLDEST_SAFARI) \
	    -sINCOMING_MODULE_JS_API=canvas,wasmBinary -sEXPORTED_FUNCTIONS=_malloc,_free \
	    -sEXPORTED_RUNTIME_METHODS=UTF8ToString,stringToNewUTF8,HEAPU8 -o $@

LINK_FOR_NODE = $(EMCC) -O2 $^ $(WASM_LINK) $(VARIANT) -sENVIRONMENT=node -sNODERAWFS \
    -sEXIT_RUNTIME -o $@ && echo "built $@"

build/%/unit.cjs: $(call objects,%,$(APP) $(UNIT_TESTS))
	@$(LINK_FOR_NODE)

build/wasm/monkey.cjs: $(call objects,wasm,$(APP) $(PARSERS) tests/fuzz/monkey.c)
	@$(LINK_FOR_NODE)

# ---- The page ----

$(PACKAGES): package.json package-lock.json
	@echo "setup: installing the npm packages into node_modules"
	@$(TOOL) npm ci --loglevel=error
	@touch $@

build/scripts/%.mjs: web/scripts/%.ts $(shell find web/scripts web/src -name '*.ts') web/browsers.json $(PACKAGES)
	@$(TOOL) npx esbuild $< --bundle --platform=node --format=esm --packages=external \
	    --log-level=warning --outfile=$@

PAGE_SOURCES := shell.html $(shell find web/src web/style web/parts web/lessons web/listings web/library web/starters web/make docs/games.md src -type f 2>/dev/null)

$(call both,index.html): build/%/index.html: build/scripts/build-page.mjs build/%/engine.js $(PAGE_SOURCES) \
        $(wildcard web/locales/*.po) web/locales
	@$(NODE) $< build/$*/engine.js $@

build/messages.pot: build/scripts/messages.mjs $(PAGE_SOURCES)
	@$(NODE) $< $@

# For the tests: the page in a made-up language.
build/pseudo/index.html: build/scripts/build-page.mjs build/wasm/engine.js build/messages.pot \
        tests/pseudo.mjs tests/write-pseudo.mjs
	@mkdir -p $(@D)
	@$(NODE) tests/write-pseudo.mjs build/messages.pot $(@D)/xx.po
	@$(NODE) $< build/wasm/engine.js $@ $(@D)

# ---- The npm package ----

build/package-%.wasm: $(CORE) $(wildcard src/core/*.h) web/package/calls.c | build/toolchain
	@$(EMCC) $(BASE) -Wno-version-check $(if $(filter simd,$*),-msimd128) -O3 -flto $(filter %.c,$^) \
	    --no-entry -sSTANDALONE_WASM -sALLOW_MEMORY_GROWTH -sABORTING_MALLOC=0 -sINITIAL_MEMORY=1MB \
	    -sEXPORTED_FUNCTIONS=_malloc,_free -o $@

build/package/package.json: build/scripts/package.mjs build/package-plain.wasm build/package-simd.wasm \
        $(wildcard web/package/*)
	@$(TOOL) npx tsc -p web/package
	@$(NODE) $< $(@D) $(filter %.wasm,$^)

# ---- The benchmark ----

build/bench-peers: tests/bench/peers.sh
	@mkdir -p build && $< >$@

build/version-1/dist/index.html: tests/bench/released.sh
	@$< 58746b2 build/version-1 page native

build/version-1.1/dist/collide.py: tests/bench/released.sh
	@$< 2ca8d64 build/version-1.1 page take-away

build/native/tests/bench/native.o build/native/tests/bench/peers.o: build/bench-peers

build/bench: $(call objects,native,$(APP) $(wildcard tests/bench/*.c)) $(wildcard tests/bench/*.cpp)
	@$(CXX) $(CFLAGS) -Isrc $^ -lbox2d -lchipmunk -lSDL2 -ldl -lm -o $@

build/%/bench.mjs: $(call objects,%,$(CORE) tests/bench/workloads.c)
	@$(EMCC) -O2 $^ $(WASM_LINK) $(VARIANT) --no-entry -sENVIRONMENT=node -sEXPORT_ES6 \
	    -sEXPORTED_RUNTIME_METHODS=HEAP32 -o $@

-include $(shell find build -name '*.d' 2>/dev/null)

# An older build's lists may name a header that has since moved.
%.h: ;

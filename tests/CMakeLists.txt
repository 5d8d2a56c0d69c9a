find_package(Qt6 REQUIRED COMPONENTS Test)

# How long any one suite may take. Code that is checked or not optimized runs several times slower.
if(CMAKE_BUILD_TYPE MATCHES "Rel" AND NOT MAZEWRIGHT_SANITIZE)
    set(suite_seconds 120)
else()
    set(suite_seconds 600)
endif()

set(source_folder ${PROJECT_SOURCE_DIR})
if(WIN32 AND CMAKE_CROSSCOMPILING)
    # packaging/windows/check.sh gives Wine this drive.
    set(source_folder S:/.)
endif()

# One program for all the suites in FOLDERS, and one CTest test for each *_test.cpp. LAUNCHER wraps each run.
function(mazewright_test_program name)
    cmake_parse_arguments(ARG "" "MAIN" "FOLDERS;LINK;PRECOMPILE;LAUNCHER" ${ARGN})
    mazewright_sources(sources ${ARG_FOLDERS})
    add_executable(${name} ${ARG_MAIN} support/suite.cpp ${sources})
    set_target_properties(${name} PROPERTIES AUTOMOC ON)
    target_link_libraries(${name} PRIVATE ${ARG_LINK} mazewright_resources Qt6::Test)
    target_precompile_headers(${name} PRIVATE <QTest> ${ARG_PRECOMPILE})
    target_compile_definitions(${name} PRIVATE MAZEWRIGHT_SOURCE_DIR="${source_folder}")
    # Optimizing the tests' own code takes longer than it saves.
    target_compile_options(${name} PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    foreach(source IN LISTS sources)
        get_filename_component(suite ${source} NAME_WE)
        add_test(NAME ${suite} COMMAND ${ARG_LAUNCHER} $<TARGET_FILE:${name}> ${suite})
        set_tests_properties(${suite} PROPERTIES LABELS ${name} TIMEOUT ${suite_seconds})
    endforeach()
endfunction()

mazewright_test_program(engine_tests MAIN support/engine_main.cpp FOLDERS engine
    LINK mazewright_io mazewright_render)

# The rest needs a Linux desktop's tools.
if(NOT CMAKE_SYSTEM_NAME STREQUAL Linux)
    return()
endif()
find_package(Qt6 REQUIRED COMPONENTS DBus)

# A program of its own, since it replaces operator new.
mazewright_test_program(allocation_tests MAIN support/engine_main.cpp FOLDERS allocation LINK mazewright_sim Qt6::Gui)

# Each window suite gets a display of its own, so that none steals another's focus.
find_program(XVFB Xvfb)
if(XVFB)
    set(own_display ${CMAKE_CURRENT_SOURCE_DIR}/support/own_display.sh)
endif()
mazewright_test_program(window_tests MAIN support/window_main.cpp FOLDERS editor app
    LINK mazewright_app Qt6::DBus PRECOMPILE ${MAZEWRIGHT_WIDGET_HEADERS} LAUNCHER ${own_display})
target_compile_definitions(window_tests PRIVATE MAZEWRIGHT_PROGRAM="$<TARGET_FILE:mazewright>")
add_dependencies(window_tests mazewright)
file(CREATE_LINK ../mazewright-speaker ${CMAKE_CURRENT_BINARY_DIR}/mazewright-speaker SYMBOLIC)
# The editor's bots play at idle priority, and get no time beside busy suites.
set_tests_properties(analysis_panel_test PROPERTIES RUN_SERIAL ON)

find_program(WESTON weston)
if(own_display AND WESTON)
    add_test(NAME journey_test_on_wayland COMMAND ${own_display} ${CMAKE_CURRENT_SOURCE_DIR}/support/own_wayland.sh
                                                  $<TARGET_FILE:window_tests> journey_test)
    set_tests_properties(journey_test_on_wayland PROPERTIES LABELS window_tests TIMEOUT ${suite_seconds})
endif()

# The exported page, in a real browser. packaging/test.sh fetches playwright-core where there is one.
find_program(CHROMIUM chromium)
find_program(NODE node)
if(CHROMIUM AND NODE AND EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/web/node_modules/playwright-core)
    file(GLOB browser_suites CONFIGURE_DEPENDS web/*_test.js)
    foreach(source IN LISTS browser_suites)
        get_filename_component(suite ${source} NAME_WE)
        add_test(NAME web_${suite} COMMAND ${NODE} ${source})
        set_tests_properties(web_${suite} PROPERTIES LABELS browser_tests TIMEOUT ${suite_seconds}
            ENVIRONMENT "MAZEWRIGHT_PROGRAM=$<TARGET_FILE:mazewright>;MAZEWRIGHT_CHROMIUM=${CHROMIUM}")
    endforeach()
endif()

# Built by fuzz/run.sh. It is a target in every build so that clang-tidy reads it.
mazewright_sources(fuzz_sources fuzz engine/readers app/readers)
list(FILTER fuzz_sources EXCLUDE REGEX "_test\\.cpp$")
add_executable(fuzz EXCLUDE_FROM_ALL ${fuzz_sources})
target_link_libraries(fuzz PRIVATE mazewright_app mazewright_resources)
target_compile_definitions(fuzz PRIVATE MAZEWRIGHT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_options(fuzz PRIVATE $<$<BOOL:${MAZEWRIGHT_FUZZ}>:-fsanitize=fuzzer>)
set_target_properties(fuzz PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# Built on demand: cmake --build build --target benchmarks
find_package(benchmark QUIET)
if(benchmark_FOUND)
    mazewright_sources(benchmark_sources benchmarks)
    add_executable(benchmarks EXCLUDE_FROM_ALL ${benchmark_sources})
    target_link_libraries(benchmarks PRIVATE mazewright_app mazewright_resources benchmark::benchmark Qt6::Test)
    set_target_properties(benchmarks PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endif()

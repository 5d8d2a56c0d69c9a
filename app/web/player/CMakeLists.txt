# The program has the player's code too: the exporter shares some of it, and the tests and clang-tidy read the rest.
mazewright_sources(player_sources .)
list(FILTER player_sources INCLUDE REGEX "\\.cpp$")
target_sources(mazewright_app PRIVATE ${player_sources})

option(MAZEWRIGHT_WEB_PLAYER "Build the player of exported web pages, where Clang can compile WebAssembly" ON)
find_program(MAZEWRIGHT_WASM_COMPILER NAMES clang++-19 clang++ DOC "A Clang that compiles for wasm32-wasi")
set(wasm_flags --target=wasm32-wasi -std=c++20 -Os -fno-exceptions -fno-rtti -fno-c++-static-destructors)
# The stack comes first in memory, so that running out of it traps.
set(wasm_link_flags -mexec-model=reactor -Wl,--strip-all,--stack-first,-z,stack-size=1048576)

# Only success is remembered, so that a toolchain which is installed later is found.
if(MAZEWRIGHT_WEB_PLAYER AND MAZEWRIGHT_WASM_COMPILER AND NOT MAZEWRIGHT_WASM_WORKS)
    file(CONFIGURE OUTPUT probe.cpp CONTENT "#include <string>\nstd::string probe = std::to_string(1);\n")
    execute_process(COMMAND ${MAZEWRIGHT_WASM_COMPILER} ${wasm_flags} ${wasm_link_flags} probe.cpp -o probe.wasm
        WORKING_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR} RESULT_VARIABLE status OUTPUT_QUIET ERROR_QUIET)
    if(status EQUAL 0)
        set(MAZEWRIGHT_WASM_WORKS ON CACHE INTERNAL "")
    endif()
endif()
if(NOT MAZEWRIGHT_WEB_PLAYER OR NOT MAZEWRIGHT_WASM_COMPILER OR NOT MAZEWRIGHT_WASM_WORKS)
    message(NOTICE "This build will not export web pages. That needs MAZEWRIGHT_WEB_PLAYER and, by Debian's names, "
                   "clang-19 lld-19 wasi-libc libc++-19-dev-wasm32 libclang-rt-19-dev-wasm32.")
    return()
endif()

# Compiles a folder as one unit, which is several times quicker than file by file. A page has no threads to schedule.
function(mazewright_wasm_unit folder)
    get_filename_component(name ${folder} NAME)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*.cpp)
    list(FILTER sources EXCLUDE REGEX "/engine/bots/scheduler/")
    list(TRANSFORM sources REPLACE "(.+)" "#include \"\\1\"\n" OUTPUT_VARIABLE lines)
    string(JOIN "" content ${lines})
    file(CONFIGURE OUTPUT ${name}.cpp CONTENT "${content}")
    set(unit ${CMAKE_CURRENT_BINARY_DIR}/${name})
    add_custom_command(OUTPUT ${unit}.o
        COMMAND ${MAZEWRIGHT_WASM_COMPILER} ${wasm_flags} -I${PROJECT_SOURCE_DIR}
                -MD -MF ${unit}.d -c ${unit}.cpp -o ${unit}.o
        DEPENDS ${unit}.cpp DEPFILE ${unit}.d COMMENT "Compiling ${name} to WebAssembly" VERBATIM)
    set(wasm_objects ${wasm_objects} ${unit}.o PARENT_SCOPE)
endfunction()

foreach(folder engine/level engine/sim engine/bots engine/run engine/scene app/web/player)
    mazewright_wasm_unit(${folder})
endforeach()

set(module ${CMAKE_CURRENT_BINARY_DIR}/player.wasm)
add_custom_command(OUTPUT ${module}
    COMMAND ${MAZEWRIGHT_WASM_COMPILER} ${wasm_flags} ${wasm_link_flags} ${wasm_objects} -o ${module}
    DEPENDS ${wasm_objects} COMMENT "Linking the web player" VERBATIM)

# It joins the other resources as :/web/player.wasm. Our Qt for Windows has no zstd.
file(CONFIGURE OUTPUT web_player.qrc CONTENT "<RCC><qresource prefix=\"/web\"><file>player.wasm</file></qresource></RCC>\n")
set(embedded ${CMAKE_CURRENT_BINARY_DIR}/qrc_web_player.cpp)
add_custom_command(OUTPUT ${embedded}
    COMMAND Qt6::rcc --no-zstd --name web_player --output ${embedded} web_player.qrc
    DEPENDS ${module} ${CMAKE_CURRENT_BINARY_DIR}/web_player.qrc VERBATIM)
add_custom_target(web_player DEPENDS ${embedded})
set_source_files_properties(${embedded} TARGET_DIRECTORY mazewright_resources
    PROPERTIES GENERATED ON SKIP_UNITY_BUILD_INCLUSION ON)
target_sources(mazewright_resources PRIVATE ${embedded})
add_dependencies(mazewright_resources web_player)

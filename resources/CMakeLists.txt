# An object library, so that the linker keeps the resources though no symbol names them.
add_library(mazewright_resources OBJECT)
target_link_libraries(mazewright_resources PUBLIC Qt6::Core)

file(GLOB_RECURSE files CONFIGURE_DEPENDS *.svg *.qss themes/*.json sceneries/*.json starters/*.yaml
     ${PROJECT_SOURCE_DIR}/levels/*.yaml)
set(entries "")
foreach(file IN LISTS files)
    file(RELATIVE_PATH alias ${PROJECT_SOURCE_DIR} ${file})
    string(REGEX REPLACE "^resources/" "" alias ${alias})
    string(APPEND entries "<file alias=\"${alias}\">${file}</file>\n")
endforeach()
file(GLOB_RECURSE manual CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
     ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/*.png ${PROJECT_SOURCE_DIR}/docs/*.gif)
foreach(file IN ITEMS README.md CHANGELOG.md ${manual})
    string(APPEND entries "<file alias=\"manual/${file}\">${PROJECT_SOURCE_DIR}/${file}</file>\n")
endforeach()
set(page_folder ${PROJECT_SOURCE_DIR}/app/web/page)
file(GLOB page CONFIGURE_DEPENDS RELATIVE ${page_folder}
     ${page_folder}/page.* ${page_folder}/*.js ${page_folder}/scripts.txt)
foreach(file IN LISTS page)
    string(APPEND entries "<file alias=\"web/page/${file}\">${page_folder}/${file}</file>\n")
endforeach()
find_file(MAZEWRIGHT_TYPEFACE Dosis-Bold.otf PATHS /usr/share/fonts /usr/local/share/fonts
          PATH_SUFFIXES opentype/dosis dosis OTF NO_CMAKE_FIND_ROOT_PATH DOC "The typeface of headings, buttons and figures")
if(MAZEWRIGHT_TYPEFACE)
    string(APPEND entries "<file alias=\"fonts/display.otf\">${MAZEWRIGHT_TYPEFACE}</file>\n")
else()
    message(WARNING "Dosis-Bold.otf (Debian's fonts-dosis) was not found, so headings will be in a plain font.")
endif()
file(CONFIGURE OUTPUT built_in.qrc CONTENT "<RCC><qresource prefix=\"/\">\n${entries}</qresource></RCC>\n")
qt_add_resources(generated ${CMAKE_CURRENT_BINARY_DIR}/built_in.qrc)
target_sources(mazewright_resources PRIVATE ${generated})

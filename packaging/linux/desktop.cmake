# What a Linux desktop and shell look for.
set(share ${CMAKE_INSTALL_DATAROOTDIR})
install(FILES linux/mazewright.desktop DESTINATION ${share}/applications)
install(FILES linux/invalid.mazewright.Mazewright.metainfo.xml DESTINATION ${share}/metainfo)
install(FILES linux/completion.bash DESTINATION ${share}/bash-completion/completions RENAME mazewright)
install(FILES ../resources/icons/mazewright.svg DESTINATION ${share}/icons/hicolor/scalable/apps)

# shared-mime-info 2.4 renamed YAML's type.
set(yaml_type application/x-yaml)
if(EXISTS /usr/share/mime/application/yaml.xml)
    set(yaml_type application/yaml)
endif()
configure_file(linux/mime.xml mazewright.xml @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/mazewright.xml DESTINATION ${share}/mime/packages)

# Installs what a command prints, compressed. It runs at install time, so that building only the program is enough.
function(mazewright_install_gzipped name destination)
    set(file ${CMAKE_CURRENT_BINARY_DIR}/${name}.gz)
    list(JOIN ARGN "]] [[" command)
    # An earlier install as root may have left the file unwritable.
    install(CODE "file(REMOVE [[${file}]])
                  execute_process(COMMAND [[${command}]] COMMAND gzip -9n OUTPUT_FILE [[${file}]]
                                  COMMAND_ERROR_IS_FATAL ANY)")
    install(FILES ${file} DESTINATION ${destination})
endfunction()

mazewright_install_gzipped(mazewright.6 ${CMAKE_INSTALL_MANDIR}/man6
    ${CMAKE_CURRENT_LIST_DIR}/man_page.sh $<TARGET_FILE:mazewright>)

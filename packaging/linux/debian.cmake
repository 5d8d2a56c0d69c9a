# The .deb: its control fields, and the two files that Debian's policy asks for.
install(FILES ../LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright)
mazewright_install_gzipped(changelog ${CMAKE_INSTALL_DOCDIR} cat ${CMAKE_CURRENT_LIST_DIR}/changelog)

set(CPACK_GENERATOR DEB)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
# The field must hold an address. This one is reserved, and reaches nobody.
set(CPACK_DEBIAN_PACKAGE_MAINTAINER "${CPACK_PACKAGE_VENDOR} <authors@mazewright.invalid>")
# The section "games" would move the program to /usr/games, which is not on every PATH.
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "maze-chase arcade game and its level studio")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
"Play three built-in campaigns, or draw a maze and play it at once. The editor
checks a level as it is drawn, and lets bots show how it will play. Levels are
YAML files, and can be shared as a picture or a line of text.")

set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is only loaded, and so hidden from shlibdeps: Qt's plugins for SVG, X11 and Wayland, and a font.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libqt6svg6 (<< 6.7) | qt6-svg-plugins, qt6-qpa-plugins, qt6-wayland, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS hicolor-icon-theme)

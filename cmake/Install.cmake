# The installed prefix, which can be moved, and the .deb. The build tree is a CMake package too.
include(CMakePackageConfigHelpers)

set(package_subdir lib/cmake/Parlor)
set(package_dir "${PROJECT_BINARY_DIR}/${package_subdir}")
foreach(file ParlorConfig.cmake ParlorGame.cmake ParlorStamp.cmake exports.map)
  configure_file("sdk/cmake/${file}" "${package_dir}/${file}" COPYONLY)
  install(FILES "sdk/cmake/${file}" DESTINATION ${package_subdir})
endforeach()
write_basic_package_version_file("${package_dir}/ParlorConfigVersion.cmake"
                                 COMPATIBILITY SameMajorVersion)
install(FILES "${package_dir}/ParlorConfigVersion.cmake" DESTINATION ${package_subdir})

install(TARGETS parlor parlor_sdk EXPORT ParlorTargets RUNTIME DESTINATION bin INCLUDES DESTINATION include)
install(EXPORT ParlorTargets NAMESPACE Parlor:: DESTINATION ${package_subdir})
export(EXPORT ParlorTargets NAMESPACE Parlor:: FILE "${package_dir}/ParlorTargets.cmake")

install(DIRECTORY sdk/include/ DESTINATION include)
parlor_share(template "${PROJECT_SOURCE_DIR}/sdk/template")
install(DIRECTORY docs examples DESTINATION share/doc/parlor)
install(FILES README.md CHANGELOG.md CONTRIBUTING.md DESTINATION share/doc/parlor)
# The manual's links lead to these two, as in the source tree.
set(doc_links "${PROJECT_BINARY_DIR}/doc-links")
file(MAKE_DIRECTORY "${doc_links}/sdk")
file(CREATE_LINK ../../parlor/configs "${doc_links}/configs" SYMBOLIC)
file(CREATE_LINK ../../../../include "${doc_links}/sdk/include" SYMBOLIC)
if(NOT SKBUILD) # a wheel cannot hold links
  install(DIRECTORY "${doc_links}/" DESTINATION share/doc/parlor)
endif()

# The program writes both from its own table of commands. They come last, and so show that all
# that is installed has been built.
add_custom_command(
  OUTPUT parlor.6 parlor.bash
  COMMAND parlor help --man > parlor.6
  COMMAND parlor help --bash > parlor.bash
  DEPENDS parlor parlor-web games)
add_custom_target(manual ALL DEPENDS parlor.6 parlor.bash)
install(FILES "${PROJECT_BINARY_DIR}/parlor.6" DESTINATION share/man/man6)
install(FILES "${PROJECT_BINARY_DIR}/parlor.bash" RENAME parlor
        DESTINATION share/bash-completion/completions)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME parlor)
set(CPACK_PACKAGE_CONTACT "The Parlor project")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Plays games from plugins in a terminal or a browser, with bots, variants\nin YAML and an SDK for new games.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "cmake, g++, xdg-utils")
include(CPack)

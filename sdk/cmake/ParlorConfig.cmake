# find_package(Parlor) gives Parlor::sdk, the program Parlor::parlor, and parlor_add_game().
include("${CMAKE_CURRENT_LIST_DIR}/ParlorTargets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/ParlorGame.cmake")

# Only play by people needs SQLite and libedit, yet loading them and what they need as shared
# libraries takes a quarter of every start. So they are linked in where there are archives.
option(PARLOR_QUICK_START "Link SQLite and libedit statically" ON)

# Replaces what an imported target links with the archives of these libraries, if all are there.
function(parlor_prefer_archives target property)
  set(archives)
  foreach(name IN LISTS ARGN)
    find_library(PARLOR_ARCHIVE_${name} lib${name}.a)
    if(NOT PARLOR_QUICK_START OR NOT PARLOR_ARCHIVE_${name})
      return()
    endif()
    list(APPEND archives "${PARLOR_ARCHIVE_${name}}")
  endforeach()
  set_property(TARGET ${target} PROPERTY ${property} ${archives})
endfunction()

parlor_prefer_archives(SQLite::SQLite3 IMPORTED_LOCATION sqlite3)
parlor_prefer_archives(PkgConfig::libedit INTERFACE_LINK_LIBRARIES edit tinfo bsd)

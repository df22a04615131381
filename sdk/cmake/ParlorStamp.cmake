# Writes the source OUTPUT, which marks a module with a section named after a hash of OBJECTS.
foreach(object IN LISTS OBJECTS)
  file(SHA256 "${object}" hash)
  string(SHA256 stamp "${stamp}${hash}")
endforeach()
file(WRITE "${OUTPUT}"
     "__attribute__((used, retain, section(\".parlor.${stamp}\"))) static const char stamp = 1;\n")

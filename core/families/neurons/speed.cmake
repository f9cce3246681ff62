set_source_files_properties(
  families/neurons/fast/activation.cpp
  families/neurons/layers.cpp
  families/neurons/optimiser.cpp
  PROPERTIES COMPILE_OPTIONS -O2)

set_source_files_properties(
  families/trees/cart.cpp families/trees/out_of_bag.cpp
  families/trees/fast/sorted_inputs.cpp families/trees/fast/splitter.cpp families/trees/fitted_tree.cpp
  PROPERTIES COMPILE_OPTIONS "${as_written}")

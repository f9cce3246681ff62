set_source_files_properties(
  families/neurons/fast/activation.cpp families/neurons/optimiser.cpp PROPERTIES COMPILE_OPTIONS -O2)
set_source_files_properties(
  families/neurons/layers.cpp families/neurons/log_loss.cpp families/neurons/perceptron.cpp
  PROPERTIES COMPILE_OPTIONS "${as_written}")

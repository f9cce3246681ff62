#pragma once

#include <vector>

#include "families/deep/layers/layers.h"
#include "families/deep/training.h"

namespace plainfit::deep {

/// Moves a picture by some pixels and turns it about its middle, by radians. What comes in from outside is black.
struct Movement {
  float across = 0;
  float down = 0;
  double angle = 0;
};
void addMoved(Floats& to, FloatView picture, Shape shape, Movement movement);

void addPicture(Floats& to, const Images& images, double cell);

/// The table's pictures. Each time that one is learned from, it is first shifted by up to `shift` pixels each way and
/// turned by up to `turn` degrees.
class Pictures final : public ExampleSource {
 public:
  /// Throws a Problem unless the one feature is an image column, and there are classes to tell apart.
  explicit Pictures(const Task& task);
  void addTo(Batch& batch, Index example, Random* random) const override;

  [[nodiscard]] const Images& images() const { return data_->table().features.front().images; }
  [[nodiscard]] Shape shape() const { return {images().width, images().height}; }
  [[nodiscard]] double shift() const { return shift_; }

 private:
  void addExamples(const Examples& examples);

  const Dataset* data_;
  double shift_ = 0;
  /// In radians.
  double turn_ = 0;
  Floats greys_;
  std::vector<Index> targets_;
};

}  // namespace plainfit::deep

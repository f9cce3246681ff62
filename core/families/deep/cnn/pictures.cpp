#include "families/deep/cnn/pictures.h"

#include <cmath>
#include <numbers>

#include "model/chances.h"

namespace plainfit::deep {

void addMoved(Floats& to, FloatView picture, Shape shape, Movement movement) {
  const auto [width, height, channels] = shape;
  // With a black frame, the four pixels around any place near the picture can be read without asking.
  const Index stride = width + 3;
  Floats framed;
  setZeros(framed, stride * (height + 3));
  for (Index line = 0; line < height; ++line)
    copyFloats(&framed[((line + 1) * stride) + 1], &picture[line * width], width);
  const auto cosine = static_cast<float>(std::cos(movement.angle));
  const auto sine = static_cast<float>(std::sin(movement.angle));
  const float middleX = static_cast<float>(width + 1) / 2;
  const float middleY = static_cast<float>(height + 1) / 2;
  const Index first = to.size();
  to.resize(first + shape.cells());
  for (Index line = 0; line < height; ++line) {
    for (Index column = 0; column < width; ++column) {
      // Each pixel takes the grey of the place that is moved onto it.
      const float x = static_cast<float>(column + 1) - middleX - movement.across;
      const float y = static_cast<float>(line + 1) - middleY - movement.down;
      const float fromX = lesser(greater(middleX + (cosine * x) + (sine * y), 0.0F), 2 * middleX);
      const float fromY = lesser(greater(middleY + (cosine * y) - (sine * x), 0.0F), 2 * middleY);
      const auto left = static_cast<Index>(fromX);
      const auto top = static_cast<Index>(fromY);
      const float* near = &framed[(top * stride) + left];
      const float right = fromX - static_cast<float>(left);
      const float upper = near[0] + (right * (near[1] - near[0]));
      const float lower = near[stride] + (right * (near[stride + 1] - near[stride]));
      to[first + (line * width) + column] = upper + ((fromY - static_cast<float>(top)) * (lower - upper));
    }
  }
}

void addPicture(Floats& to, const Images& images, double cell) {
  const Index first = to.size();
  to.resize(first + images.pixelCount());
  for (Index pixel = 0; pixel < images.pixelCount(); ++pixel)
    to[first + pixel] = static_cast<float>(images.grey(cell, pixel));
}

Pictures::Pictures(const Task& task) : data_(task.data) {
  const Table& table = data_->table();
  if (table.features.size() != 1 || table.firstImageFeature() == nullptr) throw Problem("problem.needs-image");
  answerCount = severalClasses(*data_);
  shift_ = task.settings.numberOr("shift", static_cast<double>(std::min(images().width, images().height)) / 16);
  turn_ = task.settings.number("turn") * std::numbers::pi / 180;
  addExamples(data_->train());
  trainingCount = targetCount = rows.size();
  addExamples(data_->validation());
}

void Pictures::addExamples(const Examples& examples) {
  for (Index example = 0; example < examples.size(); ++example) {
    // No training row has its class.
    if (isMissing(examples.targets[example])) continue;
    rows.push_back(examples.rows[example]);
    targets_.push_back(static_cast<Index>(examples.targets[example]));
    addPicture(greys_, images(), examples.features[example][0]);
  }
}

void Pictures::addTo(Batch& batch, Index example, Random* random) const {
  const FloatView picture = FloatView(greys_).subspan(example * shape().size(), shape().size());
  Floats& input = batch.pass.input();
  if (random != nullptr && shift_ + turn_ > 0) {
    addMoved(input, picture, shape(),
             {.across = static_cast<float>(random->between(-shift_, shift_)),
              .down = static_cast<float>(random->between(-shift_, shift_)),
              .angle = random->between(-turn_, turn_)});
  } else {
    input.insert(input.end(), picture.begin(), picture.end());
  }
  batch.targets.push_back(targets_[example]);
  batch.weights.push_back(static_cast<float>(data_->weightOf(static_cast<double>(targets_[example]))));
}

}  // namespace plainfit::deep

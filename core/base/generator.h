#pragma once

#include <coroutine>
#include <exception>
#include <utility>

namespace plainfit {

/// A loop that can be paused: each `co_yield` hands out one item and waits for the next call of `next`.
/// To `co_yield` another generator is to hand out all of its items. Destroying it part-way frees all that the loop
/// holds.
template <typename Item>
class [[nodiscard]] Generator {
 public:
  // NOLINTBEGIN(readability-identifier-naming): the language fixes these names.
  struct promise_type {
    Item item{};
    std::exception_ptr failure;
    /// It lives in the paused loop's `co_yield` expression.
    Generator* inner = nullptr;

    Generator get_return_object() { return Generator(Handle::from_promise(*this)); }
    std::suspend_always initial_suspend() noexcept { return {}; }
    std::suspend_always final_suspend() noexcept { return {}; }
    std::suspend_always yield_value(const Item& yielded) noexcept {
      item = yielded;
      return {};
    }
    std::suspend_always yield_value(Generator&& nested) noexcept {  // NOLINT(*-rvalue-reference-param-not-moved)
      inner = &nested;
      return {};
    }
    void return_void() noexcept {}
    void unhandled_exception() noexcept { failure = std::current_exception(); }
  };
  // NOLINTEND(readability-identifier-naming)

  Generator() = default;
  Generator(const Generator&) = delete;
  Generator(Generator&& other) noexcept : handle_(std::exchange(other.handle_, {})) {}
  Generator& operator=(const Generator&) = delete;
  Generator& operator=(Generator&& other) noexcept {
    std::swap(handle_, other.handle_);
    return *this;
  }
  ~Generator() {
    if (handle_) handle_.destroy();
  }

  /// Runs to the next `co_yield`. False once the loop has ended; what the loop threw is thrown here, each time.
  bool next() {
    if (!handle_) return false;
    promise_type& loop = handle_.promise();
    while (loop.inner == nullptr || !loop.inner->next()) {
      loop.inner = nullptr;
      if (!handle_.done()) handle_.resume();
      if (loop.failure) std::rethrow_exception(loop.failure);
      if (loop.inner == nullptr) return !handle_.done();
    }
    loop.item = loop.inner->item();
    return true;
  }

  [[nodiscard]] const Item& item() const { return handle_.promise().item; }

 private:
  using Handle = std::coroutine_handle<promise_type>;
  explicit Generator(Handle handle) : handle_(handle) {}
  Handle handle_;
};

/// Long work that yields the share done so far, from 0 to 1, wherever it can be paused.
using Job = Generator<double>;

}  // namespace plainfit

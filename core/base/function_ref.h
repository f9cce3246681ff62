#pragma once

namespace plainfit {

template <typename Signature>
class FunctionRef;

/// Refers to a lambda, which must outlive it. Unlike a template, the code that takes one is compiled only once, and
/// unlike std::function it allocates nothing.
template <typename Result, typename... Args>
class FunctionRef<Result(Args...)> {
 public:
  FunctionRef() = default;
  template <typename Lambda>
  FunctionRef(const Lambda& lambda)
      : lambda_(&lambda),
        call_([](const void* held, Args... args) -> Result { return (*static_cast<const Lambda*>(held))(args...); }) {}

  Result operator()(Args... args) const { return call_(lambda_, args...); }

 private:
  const void* lambda_ = nullptr;
  Result (*call_)(const void*, Args...) = nullptr;
};

}  // namespace plainfit

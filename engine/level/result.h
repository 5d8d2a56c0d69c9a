#pragma once

#include <utility>
#include <variant>

namespace mw {

/// A value, or the reason there is none. For failures that are expected, such as a bad file.
template <typename Value, typename Error>
class [[nodiscard]] Result {
public:
    Result(Value value) : m_content(std::in_place_index<0>, std::move(value)) {}
    Result(Error error) : m_content(std::in_place_index<1>, std::move(error)) {}

    explicit operator bool() const { return m_content.index() == 0; }
    Value& operator*() { return std::get<0>(m_content); }
    const Value& operator*() const { return std::get<0>(m_content); }
    Value* operator->() { return &**this; }
    const Value* operator->() const { return &**this; }
    const Error& error() const { return std::get<1>(m_content); }

private:
    std::variant<Value, Error> m_content;
};

} // namespace mw

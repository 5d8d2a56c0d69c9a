#include "engine/level/aim_rule.h"
#include "engine/level/message.h"

#include <charconv>

namespace mw {
namespace {

constexpr int mostAimNumber = 65536;

constexpr bool isAimDigit(char sign) {
    return sign >= '0' && sign <= '9';
}

/// Bytes past ASCII count, so that a foreign word or sign is quoted whole.
constexpr bool isAimLetter(char sign) {
    return (sign >= 'a' && sign <= 'z') || (sign >= 'A' && sign <= 'Z') || sign == '_' ||
           static_cast<unsigned char>(sign) > 127;
}

/// Empty if no word of the language is near.
std::string nearestAimWord(std::string word) {
    for (char& sign : word)
        if (sign >= 'A' && sign <= 'Z')
            sign = static_cast<char>(sign - 'A' + 'a');
    const auto distance = [&](std::string_view known) { return editDistance(word, known); };
    const std::string_view nearest = std::ranges::min(aimWords, {}, distance);
    return std::string(distance(nearest) <= std::min<std::size_t>(2, nearest.size() / 2) ? nearest : "");
}

} // namespace

/// Recursive descent, a function for each line of the grammar. After a fault it reads nothing more, and unwinds.
class AimRule::Parser {
public:
    explicit Parser(std::string_view text) : m_text(text) { advance(); }

    Result<AimRule, AimFault> parse() {
        rule();
        if (!token().empty())
            expected(mw::translatable("Expected + or - or the end of the rule, not “%1”"), "");
        if (m_fault)
            return *m_fault;
        AimRule parsed;
        parsed.m_text = m_text;
        parsed.m_nodes = std::move(m_nodes);
        return parsed;
    }

private:
    std::string_view token() const { return m_fault ? "" : m_text.substr(m_token.begin, m_token.end - m_token.begin); }
    bool isAtNumber() const { return token() == "-" || (!token().empty() && isAimDigit(token().front())); }

    void advance() {
        m_taken = m_token.end;
        const std::size_t begin = std::min(m_text.find_first_not_of(" \t\r\n", m_taken), m_text.size());
        const std::string_view rest = m_text.substr(begin);
        const auto runOf = [&](auto isPart) {
            return static_cast<std::size_t>(std::ranges::find_if_not(rest, isPart) - rest.begin());
        };
        const std::size_t sign = rest.starts_with("<=") || rest.starts_with(">=") ? 2 : 1;
        m_token = {begin, begin + std::max({runOf(isAimLetter), runOf(isAimDigit), std::min(sign, rest.size())})};
    }

    bool take(std::string_view wanted) {
        if (token() != wanted)
            return false;
        advance();
        return true;
    }

    /// Both patterns may use %1 for what was found, and %2 for `wanted`.
    Part expected(const char* pattern, const char* patternAtEnd, std::string_view wanted = {}) {
        if (m_fault)
            return 0;
        const std::string found(token());
        const bool isUnknownWord =
            found.size() > 1 && isAimLetter(found.front()) && std::ranges::count(aimWords, found) == 0;
        const std::string meant = isUnknownWord ? nearestAimWord(found) : "";
        if (meant.empty())
            m_fault = {m_token, {found.empty() ? patternAtEnd : pattern, {found, std::string(wanted)}}};
        else
            m_fault = {m_token, {mw::translatable("There is no word “%1”. Did you mean “%2”?"), {found, meant}}, meant};
        return 0;
    }

    void need(std::string_view wanted) {
        if (!take(wanted))
            expected(mw::translatable("Expected “%2”, not “%1”"),
                     mw::translatable("The rule ends where “%2” should follow"), wanted);
    }

    Part add(Op op, std::size_t begin, std::array<Part, 3> parts = {}, Cell value = {}) {
        m_nodes.push_back({op, parts, value, {begin, m_taken}});
        return static_cast<Part>(m_nodes.size() - 1);
    }

    int number() {
        const bool isNegative = take("-");
        const std::string_view digits = token();
        if (digits.empty() || !isAimDigit(digits.front()))
            return expected(mw::translatable("Expected a whole number, not “%1”"),
                            mw::translatable("The rule ends where a number should follow"));
        int value = 0;
        if (std::from_chars(digits.data(), digits.data() + digits.size(), value).ec != std::errc() ||
            value > mostAimNumber)
            return expected(mw::translatable("%1 is too large: numbers run from -%2 to %2"), "",
                            std::to_string(mostAimNumber));
        advance();
        return isNegative ? -value : value;
    }

    Part rule() {
        const std::size_t begin = m_token.begin;
        if (take("random"))
            return add(Op::Random, begin);
        if (take("patrol"))
            return add(Op::Patrol, begin);
        if (!take("if"))
            return place();
        const Part condition = test();
        need("then");
        const Part yes = rule();
        need("else");
        const Part no = rule();
        return add(Op::If, begin, {condition, yes, no});
    }

    Part test() {
        const std::size_t begin = m_token.begin;
        Part either = all();
        while (take("or"))
            either = add(Op::Or, begin, {either, all()});
        return either;
    }

    Part all() {
        const std::size_t begin = m_token.begin;
        Part both = one();
        while (take("and"))
            both = add(Op::And, begin, {both, one()});
        return both;
    }

    int signalLetter() {
        const auto letter = std::ranges::find(signalKeys, token());
        if (letter == signalKeys.end())
            return expected(mw::translatable("Expected A, B, C or D, not “%1”"),
                            mw::translatable("The rule ends where A, B, C or D should follow"));
        advance();
        return static_cast<int>(letter - signalKeys.begin());
    }

    Part one() {
        const std::size_t begin = m_token.begin;
        if (take("not"))
            return add(Op::Not, begin, {one()});
        if (take("sees"))
            return add(Op::Sees, begin);
        if (take("signal")) {
            need("(");
            const int letter = signalLetter();
            need(")");
            return add(Op::SignalOn, begin, {}, {letter, 0});
        }
        const Part left = amount();
        for (const auto& [sign, op] :
             {std::pair{"<", Op::Less}, {"<=", Op::AtMost}, {">", Op::Greater}, {">=", Op::AtLeast}})
            if (take(sign))
                return add(op, begin, {left, amount()});
        return expected(mw::translatable("Expected <, <=, > or >=, not “%1”"),
                        mw::translatable("The rule ends where <, <=, > or >= should follow"));
    }

    Part amount() {
        const std::size_t begin = m_token.begin;
        if (isAtNumber())
            return add(Op::Number, begin, {}, {number(), 0});
        for (const auto& [word, op] :
             {std::pair{"dots_left", Op::DotsLeft}, {"seconds", Op::Seconds}, {"seconds_unseen", Op::SecondsUnseen}})
            if (take(word))
                return add(op, begin);
        if (!take("distance"))
            return expected(
                mw::translatable("Expected a number, dots_left, seconds, seconds_unseen or distance(…, …), not “%1”"),
                mw::translatable("The rule ends where a number, dots_left, seconds, seconds_unseen or distance(…, …) "
                                 "should follow"));
        need("(");
        const Part from = place();
        need(",");
        const Part to = place();
        need(")");
        return add(Op::Distance, begin, {from, to});
    }

    Part place() {
        const std::size_t begin = m_token.begin;
        Part sum = term();
        while (token() == "+" || token() == "-") {
            const Op op = token() == "+" ? Op::Plus : Op::Minus;
            advance();
            sum = add(op, begin, {sum, term()});
        }
        return sum;
    }

    Part term() {
        const std::size_t begin = m_token.begin;
        if (!isAtNumber())
            return atom();
        const int factor = number();
        need("*");
        return add(Op::Times, begin, {atom()}, {factor, 0});
    }

    Part atom() {
        const std::size_t begin = m_token.begin;
        // The words for places come first in aimWords, in the order of Op.
        for (std::size_t word = 0; word <= ordinal(Op::Hunter); ++word)
            if (take(aimWords[word]))
                return add(static_cast<Op>(word), begin);
        if (take("[")) {
            const int x = number();
            need(",");
            const int y = number();
            need("]");
            return add(Op::Tile, begin, {}, clampedAim({x, y}));
        }
        if (!take("("))
            return expected(mw::translatable("Expected a place, such as player or [3, 5], not “%1”"),
                            mw::translatable("The rule ends where a place should follow, such as player or [3, 5]"));
        const Part inner = place();
        need(")");
        if (!m_fault)
            m_nodes[inner].span = {begin, m_taken};
        return inner;
    }

    std::string_view m_text;
    TextSpan m_token;
    /// The end of the token before.
    std::size_t m_taken = 0;
    std::vector<Node> m_nodes;
    std::optional<AimFault> m_fault;
};

Result<AimRule, AimFault> AimRule::parse(std::string_view text) {
    if (text.size() > maxAimLength)
        return AimFault{{maxAimLength, text.size()},
                        {mw::translatable("A rule has at most %1 characters"), {std::to_string(maxAimLength)}}};
    return Parser(text).parse();
}

} // namespace mw

#include "engine/formats/value_reader.h"

#include "engine/formats/translate.h"
#include "engine/formats/yaml/syntax_faults.h"
#include "engine/level/aim_rule.h"
#include "engine/level/file_keys.h"
#include "engine/level/message.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace mw {
namespace {

constexpr const char* unknownKeyText =
    translatable("The key “%1” is not known, and has no effect. The nearest known key is “%2”.");

constexpr const char* newerKeyText =
    translatable("The key “%1” counts only under “format: %2”, and has no effect here.");

constexpr const char* newerWordText = translatable("This rule has a word that counts only under “format: %1”.");

constexpr const char* textCutText =
    translatable("“%1” is missing from “%2”, because a # after a space starts a comment. Put the text in quotes.");

// Past every range, and small enough that sums and squares of them fit an int.
constexpr double largestStored = 999'999'999;
constexpr double largestCoordinate = 9999;
constexpr std::size_t mostWarnings = 100;

[[noreturn]] void throwExpected(const YamlNode& node, const QString& wanted) {
    QString found = mw::tr("nothing");
    if (node.kind == YamlNode::Kind::Scalar)
        found = mw::tr("“%1”").arg(excerpt(node.value));
    else if (node.kind != YamlNode::Kind::Null)
        found = node.kind == YamlNode::Kind::List ? mw::tr("a list of %n item(s)", nullptr, int(node.items.size()))
                                                  : mw::tr("keys and values");
    throw ReadFault{node.begin, node.key.empty()
                                    ? mw::tr("Expected %1, but found %2.").arg(wanted, found)
                                    : mw::tr("“%1” needs %2, but has %3.").arg(excerpt(node.key), wanted, found)};
}

ReadFault decimalCommaFault(Offset at) {
    return {at, tr("A comma in a number is ambiguous. Write decimals with a point (7.5), and thousands without a "
                   "separator (10000).")};
}

double decimalOf(const YamlNode& node, bool isPercent = false) {
    QByteArray text = QByteArray::fromStdString(node.value).trimmed();
    if (isPercent && text.endsWith('%'))
        text.chop(1);
    bool isNumber = false;
    const double value = text.toDouble(&isNumber);
    if (isNumber && std::isfinite(value))
        return value;
    text.replace(',', '.').toDouble(&isNumber);
    if (isNumber && node.value.find(',') != std::string::npos)
        throw decimalCommaFault(node.begin);
    throwExpected(node, tr("a number"));
}

int exactly(const YamlNode& node, double value, double limit, const QString& wanted) {
    if (value != std::floor(value))
        throwExpected(node, wanted);
    return static_cast<int>(std::clamp(value, -limit, limit));
}

const std::vector<YamlNode>& coordinatesOf(const YamlNode& node) {
    if (node.kind != YamlNode::Kind::List || node.items.size() != 2)
        throwExpected(node, tr("a place such as [5, 3]"));
    return node.items;
}

std::string nearestKnownKey(std::string_view key, std::span<const KnownKey> known) {
    const auto distance = [normal = normalKey(key)](const KnownKey& other) { return editDistance(normal, other.key); };
    return std::string(std::ranges::min(known, {}, distance).key);
}

/// Inside braces, `7,5` and `speed:60` each read as a key without a value.
void refuseBrokenEntry(const YamlNode& entry) {
    if (entry.kind != YamlNode::Kind::Null || entry.key.empty())
        return;
    if (entry.key.find_first_not_of("0123456789%") == std::string::npos)
        throw decimalCommaFault(entry.lead);
    if (entry.key.find(':') != std::string::npos)
        throw ReadFault{entry.lead, tr("Put a space after the colon in “%1”.").arg(excerpt(entry.key))};
}

} // namespace

const YamlNode* ValueReader::entryOf(const YamlNode& map, std::string_view key) const {
    const YamlNode* node = map.find(key);
    return m_notes.contains(node) ? nullptr : node;
}

const YamlNode* ValueReader::given(const YamlNode& map, std::string_view key) const {
    const YamlNode* node = entryOf(map, key);
    if (node == nullptr || node->kind != YamlNode::Kind::Null)
        return node;
    const Offset next = skipAny(m_document.text(), node->end, " \t");
    if (charAt(m_document.text(), next) == '#' && QChar::isLetterOrNumber(uchar(charAt(m_document.text(), next + 1))))
        throw unquotedHashFault(next);
    return nullptr;
}

void ValueReader::expectKeys(const YamlNode& map, std::span<const KnownKey> known, const KeyPath& path) {
    if (map.kind != YamlNode::Kind::Map)
        throwExpected(map, mw::tr("keys and values, such as “%1: …”").arg(excerpt(known.front().key)));
    for (const YamlNode& entry : map.items) {
        const std::string key = normalKey(entry.key);
        const auto found = std::ranges::find(known, std::string_view(key), &KnownKey::key);
        const bool isNewer = found != known.end() && found->format > m_format;
        if (found != known.end() && !isNewer)
            continue;
        refuseBrokenEntry(entry);
        KeyPath place = path;
        place.push_back(key);
        if (isNewer) {
            m_notes.insert(&entry);
            m_newerKeys.push_back({place, found->format});
        }
        if (m_warnings.size() >= mostWarnings)
            continue;
        const std::string shown = excerpt(entry.key).toStdString();
        const Message message = isNewer ? Message{newerKeyText, {shown, std::to_string(found->format)}}
                                        : Message{unknownKeyText, {shown, nearestKnownKey(shown, known)}};
        m_warnings.push_back({ProblemCode::UnknownKey, message, {}, std::move(place)});
    }
}

int ValueReader::checkFormat(const YamlNode& map) const {
    const YamlNode* format = given(map, "format");
    if (format == nullptr)
        return 1;
    if (whole(*format) > levelFormat)
        throw ReadFault{format->begin,
                        mw::tr("This file has format %1, and needs a newer Mazewright. This one reads up to format %2.")
                            .arg(whole(*format))
                            .arg(levelFormat)};
    if (whole(*format) < 1)
        throwExpected(*format, mw::tr("a number from 1 up"));
    return whole(*format);
}

std::string ValueReader::text(const YamlNode& map, std::string_view key) const {
    const YamlNode* node = given(map, key);
    if (node == nullptr) {
        const YamlNode* null = entryOf(map, key);
        return null != nullptr && null->value != "~" ? null->value : ""; // A level may be called Null.
    }
    if (node->kind != YamlNode::Kind::Scalar)
        throwExpected(*node, mw::tr("text (put it in quotes)"));
    std::string value = node->value;
    if (m_document.isBlockScalar(*node))
        value.erase(value.find_last_not_of('\n') + 1);
    return value;
}

std::string ValueReader::freeText(const YamlNode& map, std::string_view key, KeyPath pathOfMap) {
    std::string value = text(map, key);
    const YamlNode* node = given(map, key);
    if (const std::string lost(node == nullptr ? "" : partCutFrom(*node, m_document.text())); !lost.empty()) {
        pathOfMap.emplace_back(key);
        const Message message{textCutText, {excerpt(lost).toStdString(), excerpt(value).toStdString()}};
        m_warnings.push_back({ProblemCode::TextCut, message, {}, std::move(pathOfMap)});
    }
    return value;
}

std::optional<std::string> ValueReader::rule(const YamlNode& map, std::string_view key) const {
    const YamlNode* node = given(map, key);
    if (node == nullptr)
        return std::nullopt;
    // To YAML, the rule [13, 23] is a list.
    if (node->kind == YamlNode::Kind::List &&
        std::ranges::all_of(node->items, [](const YamlNode& item) { return item.kind == YamlNode::Kind::Scalar; })) {
        std::string items;
        for (const YamlNode& item : node->items)
            items += (items.empty() ? "" : ", ") + item.value;
        return '[' + items + ']';
    }
    // Inside braces, what follows the comma of distance(a, b) reads as a key without a value.
    if (map.isFlow && node != &map.items.back() && std::next(node)->kind == YamlNode::Kind::Null &&
        std::next(node)->key.find(')') != std::string::npos)
        throw unquotedRuleFault(node->begin);
    return text(map, key);
}

void ValueReader::checkWords(const std::optional<std::string>& rule, KeyPath path) {
    if (const int needed = formatOfRule(rule); needed > m_format)
        m_warnings.push_back({ProblemCode::BadAim, {newerWordText, {std::to_string(needed)}}, {}, std::move(path)});
}

const std::vector<YamlNode>& ValueReader::list(const YamlNode& node, std::size_t limit) {
    if (node.kind != YamlNode::Kind::List)
        throwExpected(node, mw::tr("a list, in [brackets] or as lines that start with “- ”"));
    if (node.items.size() > limit)
        throw ReadFault{
            node.items[limit].lead,
            mw::tr("“%1” has more entries than the limit of %2.").arg(excerpt(node.key), QString::number(limit))};
    return node.items;
}

std::size_t ValueReader::choice(const YamlNode& node, std::span<const std::string_view> choices) {
    const auto found = std::ranges::find(choices, normalKey(node.value));
    if (found != choices.end())
        return found - choices.begin();
    QStringList names;
    for (const std::string_view name : choices)
        names << excerpt(name);
    throwExpected(node, mw::tr("one of %1").arg(names.join(", ")));
}

int ValueReader::whole(const YamlNode& node) {
    return exactly(node, decimalOf(node), largestStored, mw::tr("a whole number"));
}

int ValueReader::number(const YamlNode& node, const Field& field) {
    static constexpr std::array<std::string_view, 6> switchWords{"false", "true", "no", "yes", "off", "on"};
    if (field.unit == Unit::Switch)
        return static_cast<int>(choice(node, switchWords) % 2);
    if (field.unit == Unit::Choice)
        return static_cast<int>(choice(node, field.choices));
    if (field.unit == Unit::Percent)
        return exactly(node, decimalOf(node, true), largestStored, mw::tr("a whole percentage such as 80"));
    if (!field.hasDecimals())
        return whole(node);
    return static_cast<int>(std::clamp(std::round(decimalOf(node) * thousandths), -largestStored, largestStored));
}

Values ValueReader::numbers(const YamlNode& node, const Field& field) {
    if (field.shape == Shape::Single)
        return {number(node, field)};
    if (field.shape == Shape::Pair && (node.kind != YamlNode::Kind::List || node.items.size() != 2))
        throwExpected(node, mw::tr("two numbers, such as [20, 10]"));
    Values values;
    for (const YamlNode& item : list(node))
        values.push_back(number(item, field));
    return values;
}

Cell ValueReader::cell(const YamlNode& node) {
    const auto axis = [](const YamlNode& item) {
        return exactly(item, decimalOf(item), largestCoordinate, mw::tr("a whole number"));
    };
    return {axis(coordinatesOf(node)[0]), axis(node.items[1])};
}

Spot ValueReader::spot(const YamlNode& node) {
    const auto halves = [](const YamlNode& item) {
        return exactly(item, 2 * decimalOf(item), 2 * largestCoordinate,
                       mw::tr("a number that is whole or ends in .5"));
    };
    return {halves(coordinatesOf(node)[0]), halves(node.items[1])};
}

Rgb ValueReader::color(const YamlNode& node) {
    static const QRegularExpression hex(colorPattern);
    const QString text = QString::fromStdString(node.value).trimmed();
    if (!hex.match(text).hasMatch())
        throwExpected(node, mw::tr("a color such as \"#ffb852\""));
    const bool isShort = text.size() == 4;
    QString digits;
    for (const QChar digit : text.sliced(1))
        digits += QString(isShort ? 2 : 1, digit);
    return static_cast<Rgb>(digits.toUInt(nullptr, 16));
}

} // namespace mw

#include "engine/formats/value_reader.h"

#include "engine/formats/translate.h"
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

/// Null for an entry with no value. Throws ReadFault if a comment took the value, as in `wall: #ff0000`.
const YamlNode* entryWithValue(std::string_view text, const YamlNode* entry) {
    if (entry == nullptr || entry->kind != YamlNode::Kind::Null)
        return entry;
    const Offset next = skipAny(text, entry->end, " \t");
    if (charAt(text, next) == '#' && QChar::isLetterOrNumber(uchar(charAt(text, next + 1))))
        throw unquotedHashFault(next);
    return nullptr;
}

/// To YAML, the rule [13, 23] is a list.
std::optional<std::string> listAsRule(const YamlNode& node) {
    const auto isScalar = [](const YamlNode& item) { return item.kind == YamlNode::Kind::Scalar; };
    if (node.kind != YamlNode::Kind::List || !std::ranges::all_of(node.items, isScalar))
        return std::nullopt;
    std::string items;
    for (const YamlNode& item : node.items)
        items += (items.empty() ? "" : ", ") + item.value;
    return '[' + items + ']';
}

} // namespace

std::span<const YamlNode> readList(const YamlNode& node, std::size_t limit) {
    if (node.kind != YamlNode::Kind::List)
        throwExpected(node, tr("a list, in [brackets] or as lines that start with “- ”"));
    if (node.items.size() > limit)
        throw ReadFault{
            node.items[limit].lead,
            tr("“%1” has more entries than the limit of %2.").arg(excerpt(node.key), QString::number(limit))};
    return node.items;
}

std::size_t readChoice(const YamlNode& node, std::span<const std::string_view> choices) {
    const auto found = std::ranges::find(choices, normalKey(node.value));
    if (found != choices.end())
        return found - choices.begin();
    QStringList names;
    for (const std::string_view name : choices)
        names << excerpt(name);
    throwExpected(node, mw::tr("one of %1").arg(names.join(", ")));
}

int readWhole(const YamlNode& node) {
    return exactly(node, decimalOf(node), largestStored, tr("a whole number"));
}

int readField(const YamlNode& node, const Field& field) {
    static constexpr std::array<std::string_view, 6> switchWords{"false", "true", "no", "yes", "off", "on"};
    if (field.unit == Unit::Switch)
        return static_cast<int>(readChoice(node, switchWords) % 2);
    if (field.unit == Unit::Choice)
        return static_cast<int>(readChoice(node, field.choices));
    if (field.unit == Unit::Percent)
        return exactly(node, decimalOf(node, true), largestStored, tr("a whole percentage such as 80"));
    if (!field.hasDecimals())
        return readWhole(node);
    return static_cast<int>(std::clamp(std::round(decimalOf(node) * thousandths), -largestStored, largestStored));
}

Values readFieldValues(const YamlNode& node, const Field& field) {
    if (field.shape == Shape::Single)
        return {readField(node, field)};
    if (field.shape == Shape::Pair && (node.kind != YamlNode::Kind::List || node.items.size() != 2))
        throwExpected(node, tr("two numbers, such as [20, 10]"));
    Values values;
    for (const YamlNode& item : readList(node))
        values.push_back(readField(item, field));
    return values;
}

Cell readCell(const YamlNode& node) {
    const auto axis = [](const YamlNode& item) {
        return exactly(item, decimalOf(item), largestCoordinate, tr("a whole number"));
    };
    return {axis(coordinatesOf(node)[0]), axis(node.items[1])};
}

Spot readSpot(const YamlNode& node) {
    const auto halves = [](const YamlNode& item) {
        return exactly(item, 2 * decimalOf(item), 2 * largestCoordinate, tr("a number that is whole or ends in .5"));
    };
    return {halves(coordinatesOf(node)[0]), halves(node.items[1])};
}

Rgb readColor(const YamlNode& node) {
    static const QRegularExpression hex(colorPattern);
    const QString text = QString::fromStdString(node.value).trimmed();
    if (!hex.match(text).hasMatch())
        throwExpected(node, tr("a color such as \"#ffb852\""));
    const bool isShort = text.size() == 4;
    QString digits;
    for (const QChar digit : text.sliced(1))
        digits += QString(isShort ? 2 : 1, digit);
    return static_cast<Rgb>(digits.toUInt(nullptr, 16));
}

int readFormat(const YamlDocument& document, const YamlNode& map) {
    const YamlNode* node = entryWithValue(document.text(), map.find("format"));
    const int format = node != nullptr ? readWhole(*node) : 1;
    if (format > levelFormat)
        throw ReadFault{node->begin,
                        tr("This file has format %1, and needs a newer Mazewright. This one reads up to format %2.")
                            .arg(format)
                            .arg(levelFormat)};
    if (format < 1)
        throwExpected(*node, tr("a number from 1 up"));
    return format;
}

MapReader::MapReader(ReadContext& context, const YamlNode& map, std::span<const KnownKey> known, KeyPath path)
    : m_context(context), m_map(map), m_path(std::move(path)) {
    if (map.kind != YamlNode::Kind::Map)
        throwExpected(map, mw::tr("keys and values, such as “%1: …”").arg(excerpt(known.front().key)));
    for (const YamlNode& entry : map.items) {
        const std::string key = normalKey(entry.key);
        const auto found = std::ranges::find(known, std::string_view(key), &KnownKey::key);
        const bool isNewer = found != known.end() && found->format > context.format;
        if (found != known.end() && !isNewer)
            continue;
        refuseBrokenEntry(entry);
        if (isNewer) {
            m_newerEntries.insert(&entry);
            context.newerKeys.push_back({pathTo(key), found->format});
        }
        if (context.warnings.size() >= mostWarnings)
            continue;
        const std::string shown = excerpt(entry.key).toStdString();
        const Message message = isNewer ? Message{newerKeyText, {shown, std::to_string(found->format)}}
                                        : Message{unknownKeyText, {shown, nearestKnownKey(shown, known)}};
        context.warnings.push_back({ProblemCode::UnknownKey, message, {}, pathTo(key)});
    }
}

const YamlNode* MapReader::entryOf(std::string_view key) const {
    const YamlNode* node = m_map.find(key);
    return m_newerEntries.contains(node) ? nullptr : node;
}

KeyPath MapReader::pathTo(std::string_view key) const {
    KeyPath path = m_path;
    path.emplace_back(key);
    return path;
}

const YamlNode* MapReader::given(std::string_view key) const {
    return entryWithValue(m_context.document.text(), entryOf(key));
}

const YamlNode& MapReader::required(std::string_view key) const {
    const YamlNode* node = given(key);
    if (node == nullptr)
        throw ReadFault{m_map.begin, mw::tr("This entry needs a “%1”.").arg(excerpt(key))};
    return *node;
}

std::optional<int> MapReader::number(const Field& field) const {
    const YamlNode* node = given(field.key);
    return node != nullptr ? std::optional(readField(*node, field)) : std::nullopt;
}

std::span<const YamlNode> MapReader::list(std::string_view key, std::size_t limit) const {
    const YamlNode* node = given(key);
    return node != nullptr ? readList(*node, limit) : std::span<const YamlNode>();
}

std::string MapReader::text(std::string_view key) const {
    const YamlNode* node = given(key);
    if (node == nullptr) {
        const YamlNode* null = entryOf(key);
        return null != nullptr && null->value != "~" ? null->value : ""; // A level may be called Null.
    }
    if (node->kind != YamlNode::Kind::Scalar)
        throwExpected(*node, mw::tr("text (put it in quotes)"));
    const bool isBlock = m_context.document.isBlockScalar(*node);
    return isBlock ? node->value.substr(0, node->value.find_last_not_of('\n') + 1) : node->value;
}

std::string MapReader::freeText(std::string_view key) const {
    std::string words = text(key);
    const YamlNode* node = given(key);
    if (const auto lost = node != nullptr ? partCutFrom(*node, m_context.document.text()) : ""; !lost.empty()) {
        const Message message{textCutText, {excerpt(lost).toStdString(), excerpt(words).toStdString()}};
        m_context.warnings.push_back({ProblemCode::TextCut, message, {}, pathTo(key)});
    }
    return words;
}

std::optional<std::string> MapReader::rule(std::string_view key) const {
    const YamlNode* node = given(key);
    if (node == nullptr)
        return std::nullopt;
    const std::optional<std::string> listed = listAsRule(*node);
    // Inside braces, what follows the comma of distance(a, b) reads as a key without a value.
    if (!listed && m_map.isFlow && node != &m_map.items.back() && std::next(node)->kind == YamlNode::Kind::Null &&
        std::next(node)->key.find(')') != std::string::npos)
        throw unquotedRuleFault(node->begin);
    std::string words = listed ? *listed : text(key);
    if (const int needed = formatOfRule(words); needed > m_context.format)
        m_context.warnings.push_back({ProblemCode::BadAim, {newerWordText, {std::to_string(needed)}}, {}, pathTo(key)});
    return words;
}

} // namespace mw

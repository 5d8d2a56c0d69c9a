#include "engine/formats/yaml/value.h"

#include <QRegularExpression>

#include <algorithm>

namespace mw {
namespace {

bool readsAsPlainText(std::string_view content) {
    static const QRegularExpression words(
        R"(\A(?!(?i:null|true|false|yes|no|on|off|y|n)\z)\pL[\pL\pN _.'!()-]*(?<! )\z)");
    return words.match(QString::fromUtf8(content)).hasMatch();
}

std::string doubleQuoted(std::string_view content) {
    std::string text = "\"";
    for (const char character : content) {
        if (character == '"' || character == '\\')
            text += {'\\', character};
        else if (character == '\n')
            text += "\\n";
        else if (static_cast<unsigned char>(character) < ' ' || character == '\x7f')
            text += "\\x" + QByteArray(1, character).toHex().toStdString();
        else
            text += character;
    }
    return text + '"';
}

} // namespace

YamlValue YamlValue::string(std::string_view content) {
    YamlValue value = literal(readsAsPlainText(content) ? std::string(content) : doubleQuoted(content));
    value.content = content;
    return value;
}

void YamlValue::set(std::string_view name, YamlValue value) {
    value.key = name;
    items.push_back(std::move(value));
}

const YamlValue* YamlValue::find(std::string_view name) const {
    const auto found = std::ranges::find(items, name, &YamlValue::key);
    return found == items.end() ? nullptr : &*found;
}

std::string flowText(const YamlValue& value) {
    if (value.kind == YamlValue::Kind::Scalar)
        return value.text;
    std::string text;
    if (value.kind == YamlValue::Kind::Rows) {
        for (const YamlValue& row : value.items)
            text += row.text + '\n';
        return doubleQuoted(text);
    }
    for (const YamlValue& item : value.items)
        text += (text.empty() ? "" : ", ") + flowEntry(item);
    return value.kind == YamlValue::Kind::List ? '[' + text + ']' : '{' + text + '}';
}

std::string flowEntry(const YamlValue& value) {
    return value.key.empty() ? flowText(value) : value.key + ": " + flowText(value);
}

std::string blockEntry(const YamlValue& value, std::size_t indent, const YamlLayout& layout) {
    const bool isKeyed = !value.key.empty();
    std::string text = isKeyed ? value.key + ':' : "-";
    if (value.isFlow || value.items.empty())
        return text + ' ' + flowText(value);
    const bool isRows = value.kind == YamlValue::Kind::Rows;
    if (isRows)
        text += " |";
    const std::size_t inner = indent + (isKeyed ? layout.step : 2);
    for (const YamlValue& item : value.items) {
        text += !isKeyed && &item == &value.items.front() ? " " : layout.breakTo(inner);
        text += isRows ? item.text : blockEntry(item, inner, layout);
    }
    return text;
}

} // namespace mw

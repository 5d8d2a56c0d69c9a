#pragma once

#include "engine/formats/yaml/document.h"
#include "engine/formats/yaml/value.h"

namespace mw {

/// Collects changes to the entries of a document's lists and maps, and applies them all at once.
/// No change loses a comment. Where two fall on one byte, they apply in the order given.
class YamlEdits {
public:
    YamlEdits(const YamlDocument& document, YamlLayout layout) : m_document(document), m_layout(layout) {}

    void replace(const YamlNode& parent, const YamlNode& entry, const YamlValue& value);
    void insertBefore(const YamlNode& parent, const YamlNode& entry, const YamlValue& value);
    void insertAfter(const YamlNode& parent, const YamlNode& entry, const YamlValue& value);
    /// For an entry that has none before it that stays. One after it must stay.
    void removeLeading(const YamlNode& parent, std::size_t index);
    /// For an entry that has one before it that stays.
    void removeFollowing(const YamlNode& parent, std::size_t index);

    QByteArray applied() const;

private:
    struct Edit {
        Offset begin;
        Offset end;
        std::string text;
    };

    std::string_view text() const { return m_document.text(); }
    Offset entryEnd(const YamlNode& parent, const YamlNode& entry) const;
    std::vector<std::string_view> commentsIn(const YamlNode& entry, Offset end) const;
    std::string commentLines(const YamlNode& entry, Offset end) const;
    void replaceBlockText(const YamlNode& entry, std::string_view content);
    void removeFromFlow(const YamlNode& entry, Offset gapBegin, Offset gapEnd);

    const YamlDocument& m_document;
    YamlLayout m_layout;
    std::vector<Edit> m_edits;
};

/// The document's text, changed where two maps differ. `before` is what `node`, one of its maps, means now.
/// Entries that neither map has, such as unknown keys, stay as they are.
QByteArray patchYaml(const YamlDocument& document, const YamlNode& node, const YamlValue& before,
                     const YamlValue& after, YamlLayout layout);

} // namespace mw

#pragma once

#include "engine/formats/files.h"
#include "engine/level/result.h"

#include <string>
#include <vector>

namespace mw {

/// A campaign's text, cut between its levels. Every part is whole lines.
struct CampaignParts {
    struct Entry {
        /// From the line of its dash on.
        std::string body;
        /// The comments and blank lines since the entry before.
        std::string above;
        /// For an entry that names a file: the comments in `body`, each as a line.
        std::string remarks;
    };

    /// `text` must read as a campaign. A list in brackets is first rewritten with dashes.
    static Result<CampaignParts, FileError> of(const QByteArray& text);

    /// A level file's text, indented to stand in this list. Its `format` line goes, so the campaign's must suit it.
    std::string entryFor(const QByteArray& levelFile) const;
    void append(const CampaignParts& other);
    QByteArray joined() const;

    std::string head;
    std::vector<Entry> entries;
    std::string tail;
    /// Of the dashes.
    std::size_t indent = 2;
    std::string newline = "\n";
};

} // namespace mw

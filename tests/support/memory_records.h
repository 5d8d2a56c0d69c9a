#pragma once

#include "engine/run/records.h"

#include <map>

namespace mw::test {

/// The records of one campaign, by slot.
class MemoryRecords : public Records {
public:
    MazeRecord recordOf(const Campaign& campaign, Round round) const override { return entryOf(campaign, round).first; }
    std::optional<RecordedClear> bestClear(const Campaign& campaign, Round round) const override {
        return entryOf(campaign, round).second;
    }
    void improve(const Campaign& campaign, Round round, const MazeRecord& made, const RecordedClear& clear) override {
        auto& [record, best] = m_entries[campaign.slotFor(round)];
        record.medals = record.medals | made.medals;
        if (record.isBeatenBy(made.best)) {
            record.best = made.best;
            best = clear;
        }
    }

private:
    using Entry = std::pair<MazeRecord, std::optional<RecordedClear>>;

    Entry entryOf(const Campaign& campaign, Round round) const {
        const auto found = m_entries.find(campaign.slotFor(round));
        return found != m_entries.end() ? found->second : Entry();
    }

    std::map<Slot, Entry> m_entries;
};

} // namespace mw::test

#pragma once

#include "app/shell/store/score_board.h"
#include "engine/formats/files.h"
#include "engine/run/run.h"

// A run as its file holds it. The layout is in docs/formats.md.
namespace mw {

/// What can be told of a stored run without playing it through.
struct RunSummary {
    /// Names its file.
    QUuid id;
    QString caption;
    ScoreBoard board;
    /// The latest leg's score, with no name yet.
    ScoreEntry entry;
    /// Whether the score may be entered.
    bool isRanked = false;
    /// Whether nothing is left but to enter it.
    bool isFinished = false;
};

/// What is being played, in a line: its name or seed, and any difficulty but Normal.
QString captionOf(const RunSpec& spec);
/// Each leg of a run has a score of its own.
QUuid scoreIdOf(QUuid run, int leg);

/// The slow part of a run's file, which stays the same throughout the run.
QString packLevels(const Campaign& campaign);
QByteArray writeRun(const Run& run, const RunSummary& summary, const QString& packedLevels);

/// An error's cause reads on from the file's name, as in "is damaged".
Result<RunSummary, FileError> readRunSummary(const QByteArray& bytes);
/// Plays the run through to where it was, and checks that it got there.
Result<Run, FileError> readRun(const QByteArray& bytes, Records& records);

} // namespace mw

#include "app/cli/command.h"
#include "app/cli/console.h"
#include "engine/io/share_code.h"
#include "engine/io/translate.h"

namespace mw {
namespace {

ExitCode runShare(const Arguments& arguments) {
    const LoadedFile file = arguments.load();
    const std::size_t index = file.indexForRound(arguments.round());
    printLine(shareCode(takenFromSlot(file.levels[index].level, index)));
    return ExitCode::Done;
}

} // namespace

Command shareCommand() {
    return {"share", tr("Print a level's share code."), FileCount::One, {roundOption()}, runShare};
}

} // namespace mw

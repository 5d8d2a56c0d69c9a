#include "app/cli/command.h"
#include "app/cli/console.h"
#include "engine/io/level_schema.h"
#include "engine/io/translate.h"

namespace mw {
namespace {

ExitCode runSchema(const Arguments& arguments) {
    if (arguments.parser.isSet("output"))
        saveOutput(arguments.output({}), levelSchema());
    else
        for (const QByteArray& line : levelSchema().trimmed().split('\n'))
            printLine(QString::fromUtf8(line));
    return ExitCode::Done;
}

} // namespace

Command schemaCommand() {
    return {"schema",
            tr("Print the JSON Schema of level files, for text editors."),
            FileCount::None,
            {{{"o", "output"}, tr("Write it to this file instead."), "OUT"}},
            runSchema};
}

} // namespace mw

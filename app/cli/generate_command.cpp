#include "app/cli/command.h"
#include "engine/formats/level_writer.h"
#include "engine/formats/translate.h"
#include "engine/level/generator/generator.h"

#include <QRandomGenerator>
#include <QSize>

namespace mw {
namespace {

QSize generatedSize(const QString& text) {
    const QStringList sides = text.toLower().split('x');
    const QSize size(sides.value(0).toInt(), sides.value(1).toInt());
    if (sides.size() != 2 ||
        size.expandedTo({minGeneratedWidth, minGeneratedHeight}).boundedTo({maxMazeSide, maxMazeSide}) != size)
        throw UsageError{tr("--size needs a width and a height from %1x%2 to %3x%3, not “%4”.")
                             .arg(minGeneratedWidth)
                             .arg(minGeneratedHeight)
                             .arg(maxMazeSide)
                             .arg(text)};
    return size;
}

ExitCode runGenerate(const Arguments& arguments) {
    const QSize size = generatedSize(arguments.parser.value("size"));
    const Seed seed = arguments.seed().value_or(QRandomGenerator::global()->generate());
    const OutputFile output = arguments.output({});
    const QString origin =
        QString("# mazewright generate --seed %1 --size %2x%3\n").arg(seed).arg(size.width()).arg(size.height());
    output.save(origin.toUtf8() + writeLevel(generateLevel(seed, size.width(), size.height())));
    return ExitCode::Done;
}

} // namespace

Command generateCommand() {
    return {"generate",
            tr("Make a new playable maze."),
            FileCount::None,
            {{{"o", "output"}, tr("The level file to write."), "OUT"},
             forceOption(),
             {"seed", tr("The same seed and size give the same maze. The default is a random one, noted in the file."),
              "N"},
             {"size", tr("Width and height in tiles, from 19x21 up. The default is 28x31."), "WxH", "28x31"}},
            runGenerate};
}

} // namespace mw

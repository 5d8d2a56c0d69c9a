#include "app/cli/command.h"
#include "engine/bots/varied.h"
#include "engine/formats/level_writer.h"
#include "engine/formats/translate.h"

#include <QRandomGenerator>

namespace mw {
namespace {

QString sizeAsOption(Cell size) {
    return QString("%1x%2").arg(size.x).arg(size.y);
}

Cell generatedSize(const QCommandLineParser& parser, const SizeRange& range) {
    if (!parser.isSet("size"))
        return range.usual;
    const QStringList sides = parser.value("size").toLower().split('x');
    const Cell size{sides.value(0).toInt(), sides.value(1).toInt()};
    if (sides.size() != 2 || size.x < range.least.x || size.y < range.least.y || size.x > range.most.x ||
        size.y > range.most.y)
        throw UsageError{tr("--size needs a width and a height from %1 to %2, not “%3”.")
                             .arg(sizeAsOption(range.least), sizeAsOption(range.most), parser.value("size"))};
    return size;
}

void runGenerate(const Arguments& arguments) {
    const bool isVaried = arguments.has("varied");
    const Cell size = generatedSize(arguments.parser, isVaried ? variedSizes : plainSizes);
    const Seed seed = arguments.seed().value_or(QRandomGenerator::global()->generate());
    const OutputFile output = arguments.output({});
    const QString origin = QString("# mazewright generate%1 --seed %2 --size %3\n")
                               .arg(isVaried ? " --varied" : "", QString::number(seed), sizeAsOption(size));
    const Level level = isVaried ? *generateVaried(seed, size) : generateLevel(seed, size.x, size.y);
    output.save(origin.toUtf8() + writeLevel(level));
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
             {"varied", tr("Give it an outline, pieces, a goal and a scenery, and tune and prove it.")},
             {"size", tr("Width and height in tiles. The default is 28x31, or 36x33 with --varied."), "WxH"}},
            runGenerate};
}

} // namespace mw

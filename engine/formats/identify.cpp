#include "engine/formats/identify.h"

#include "engine/formats/carriers.h"
#include "engine/formats/level_reader.h"
#include "engine/formats/replay_file.h"
#include "engine/formats/translate.h"
#include "engine/formats/yaml/document.h"
#include "engine/sim/replay.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>

namespace mw {
namespace {

/// Far enough into a zip file to pass the names of its first parts.
constexpr qsizetype signatureBytes = qsizetype{64} * 1024;
constexpr qsizetype mostCarrierBytes = 8 * maxFileBytes;

bool hasSuffixOf(FileType type, const QString& path) {
    return filePatternsOf({type}).contains("*." + QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

bool hasLevelKey(const QString& text) {
    static const QRegularExpression key(
        R"((^|[{,])[ \t]*+["']?(maze|levels)["']?[ \t]*+:(?![\s>"']*+MZW)\s*+[-|>\["'#!{])",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::MultilineOption);
    return text.contains(key);
}

/// For JSON, where other games have our keys too.
bool readsAsOurLevel(const QByteArray& text) {
    const auto document = YamlDocument::parse(text);
    if (!document)
        return false;
    const YamlNode* first = &(*document)->root();
    if (isCampaignNode(*first) && !first->find("levels")->items.empty())
        first = &first->find("levels")->items.front();
    static const QRegularExpression fileName(R"(\w\.[A-Za-z]{3,4}$)");
    if (first->kind == YamlNode::Kind::Scalar)
        return first != &(*document)->root() && QString::fromStdString(first->value).contains(fileName);
    const auto read = readLevel(*document, *first);
    return read && std::ranges::count(read->level.maze.values(), Tile::Start) > 0;
}

bool isLevelText(const Identified& file) {
    // Source code and JSON say `maze: [` too, but only YAML goes on like this.
    static const QRegularExpression yaml(
        R"(^([ \t-]*+maze[ \t]*+:[ \t]*+[|>]|maze:[ \t]*+["'])"
        R"(|levels:[ \t]*+\[\s*+[^\s\["'\d]|[ \t]*+levels[ \t]*+:\s*+(#.*+\s*+)*+-\s))",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::MultilineOption);
    const QString text = QString::fromUtf8(file.content);
    return hasLevelKey(text) && (text.contains(yaml) || readsAsOurLevel(file.content));
}

/// A level may quote a code in its notes or comments, even a level that is too faulty to be known by its text.
bool isShareCodeText(const Identified& file) {
    const QString text = QString::fromUtf8(file.content);
    return holdsShareCode(text) && !(hasSuffixOf(FileType::Level, file.path) && hasLevelKey(text));
}

struct FileFormat {
    FileType type;
    /// With spaces between them.
    const char* suffixes = "";
    /// A regular expression for the start of the file, in which a byte of binary data is one character.
    const char* signature = nullptr;
    /// For a format that holds no level.
    const char* refusal = "";
    /// What the signature cannot tell.
    bool (*holds)(const Identified&) = nullptr;
};

constexpr const char* pngStart = R"(\x89PNG\r\n\x1a\n)";
constexpr const char* htmlStart = R"((?i)\s*<(!doctype\s+)?html[\s>])";

/// The first that fits the bytes decides. Failing that, the suffix may mark a level or a replay as a damaged one.
const std::vector<FileFormat> fileFormats{
    {FileType::Replay, replaySuffix, replayMagic.data(),
     translatable("This is a replay, not a level. Open it to watch it, or check it with “mazewright replay”.")},
    {FileType::Card, "png", pngStart, "", [](const Identified& file) { return hasCardText(file.bytes); }},
    {FileType::Picture, "png", pngStart,
     translatable("This picture has lost its level, or never had one. Chat programs and picture editors often strip "
                  "it: ask for the original PNG, sent as a file, or for the share code. If it is a drawing of a maze, "
                  "open it in the editor, or convert it with “mazewright import”.")},
    {FileType::Other, "", R"(\xff\xd8\xff)",
     translatable("This is a JPEG picture. If it was a level card, it has lost its level: ask for the original PNG, "
                  "sent as a file, or for the share code. If it is a drawing of a maze, save the original as PNG.")},
    {FileType::Other, "", R"(GIF8[79]a|RIFF....WEBP|BM....\0{4}|II\*\0|MM\0\*|....ftyp(avif|hei.)|8BPS\0|gimp xcf )",
     translatable("This picture is not a PNG. If it was a level card, it has lost its level: ask for the original "
                  "PNG, sent as a file, or for the share code. If it is a drawing of a maze, save it as PNG.")},
    {FileType::Other, "", R"(\s*+(<[?!][^>]*+>\s*+)*+<svg\s)",
     translatable("This is an SVG drawing. Export it as PNG, with the same number of pixels for each tile.")},
    {FileType::Other, "", R"(PK\x03\x04.*?xl/(work|theme|_rels)|\xd0\xcf\x11\xe0.*?W\0o\0r\0k\0b\0o\0o\0k)",
     translatable("This is an Excel workbook. Save it as CSV, and open that.")},
    {FileType::Other, "", R"(PK\x03\x04.*?(opendocument\.spreadsheet|Index/Tables/))",
     translatable("This is a spreadsheet. Save it as CSV, and open that.")},
    {FileType::Other, "", R"(PK\x03\x04.*?(word/(document|_rels)|opendocument\.text)|\{\\rtf)",
     translatable("This is a word processor's document. Save it as plain text, or copy what it holds and paste that.")},
    {FileType::Other, "", R"(\xd0\xcf\x11\xe0)",
     translatable("This is an Office file. Save it as CSV if it is a spreadsheet, or else as plain text.")},
    {FileType::Other, "", R"(%PDF-\d)", translatable("This is a PDF document. Copy what it holds, and paste that.")},
    {FileType::Other, "",
     R"(PK\x03\x04|\x1f\x8b|7z\xbc\xaf|Rar!\x1a|\xfd7zXZ|BZh\d1AY|\x28\xb5\x2f\xfd|.{257}ustar[\0 ])",
     translatable("This is an archive. Unpack it, and open the file inside.")},
    {FileType::Other, "", R"(\x93NUMPY)",
     translatable("This is a NumPy array. Save it as CSV with numpy.savetxt, and open that.")},
    {FileType::Other, "", R"(\s*\[gd_(scene|resource)[ \]])",
     translatable("This is a Godot scene or resource, which Mazewright does not read. Write its tiles out as rows of "
                  "text or as CSV, and open that.")},
    {FileType::Other, "", R"(%YAML 1\.1\s+%TAG !u!)",
     translatable("This is a Unity scene or asset, which Mazewright does not read. Write its tiles out as rows of "
                  "text or as CSV, and open that.")},
    {FileType::Page, "html", htmlStart, "", [](const Identified& file) { return hasSourceElement(file.content); }},
    // Somebody else's page, such as a saved chat, may hold a code.
    {FileType::ShareCode, "", htmlStart, "", isShareCodeText},
    {FileType::Foreign, "", htmlStart,
     translatable("This web page has no level in it. Only a page that Mazewright exported has one. If its script "
                  "holds a maze, open it in the editor, or convert it with “mazewright import”.")},
    {FileType::Level, "yaml yml", nullptr, "", isLevelText},
    {FileType::ShareCode, "", nullptr, "", isShareCodeText},
    // Source code of any suffix may hold a maze too.
    {FileType::Foreign, "csv tsv json tmx tmj ldtk txt lay dat xml world", nullptr,
     translatable("This is not a Mazewright level. If it holds another game's maze, open it in the editor, or convert "
                  "it with “mazewright import”.")},
};

const FileFormat& formatOfBytes(const Identified& file, const QString& start) {
    static const std::vector<QRegularExpression> signatures = [] {
        std::vector<QRegularExpression> compiled;
        compiled.reserve(fileFormats.size());
        for (const FileFormat& format : fileFormats)
            compiled.emplace_back(QString("(?s)\\A(?:%1)").arg(QLatin1String(format.signature)));
        return compiled;
    }();
    for (std::size_t index = 0; index + 1 < fileFormats.size(); ++index) {
        const FileFormat& format = fileFormats[index];
        const bool fits =
            format.signature != nullptr ? start.contains(signatures[index]) : file.bytes.size() <= maxFileBytes;
        if (fits && (format.holds == nullptr || format.holds(file)))
            return format;
    }
    for (const FileType type : {FileType::Level, FileType::Replay})
        if (hasSuffixOf(type, file.path))
            return *std::ranges::find(fileFormats, type, &FileFormat::type);
    return fileFormats.back();
}

} // namespace

Identified identify(const QByteArray& bytes, const QString& path) {
    const auto text = utf8Text(bytes);
    Identified file{FileType::Unknown, path, bytes, text ? *text : bytes};
    const QByteArray start = file.content.left(signatureBytes);
    const QString opening = text ? QString::fromUtf8(start) : QString::fromLatin1(start);
    const FileFormat& format = formatOfBytes(file, opening);
    const bool mayBeLarge = format.type == FileType::Card || format.type == FileType::Page ||
                            format.type == FileType::ShareCode || format.type == FileType::Other;
    if (bytes.size() > maxFileBytes && !mayBeLarge) {
        file.refusal = fileTooLarge();
        if (format.type == FileType::Picture)
            file.refusal.cause += ' ' + tr("If this picture was a level card, it has lost its level.");
    } else if (format.type == FileType::Foreign && !text && bytes.contains('\0')) {
        file.refusal = text.error();
    } else {
        file.type = format.type;
        file.refusal = {tr(format.refusal)};
    }
    file.refusal.file = path;
    return file;
}

Identified identifyFile(const QString& path) {
    const auto bytes = readStartOfFile(path, mostCarrierBytes);
    return bytes ? identify(*bytes, path) : Identified{.path = path, .refusal = bytes.error()};
}

QStringList filePatternsOf(std::initializer_list<FileType> types) {
    QStringList patterns;
    for (const FileType type : types)
        for (const FileFormat& format : fileFormats)
            if (format.type == type)
                for (const QString& suffix : QString(format.suffixes).split(' ', Qt::SkipEmptyParts))
                    patterns << "*." + suffix;
    return patterns;
}

QStringList levelFilePatterns() {
    return filePatternsOf({FileType::Level, FileType::Card, FileType::Page});
}

QString openableFilesFilter() {
    return tr("All files (*);;Levels, cards and web pages (%1);;Other games' mazes (%2);;Replays (%3)")
        .arg(levelFilePatterns().join(' '), filePatternsOf({FileType::Foreign, FileType::Picture}).join(' '),
             filePatternsOf({FileType::Replay}).join(' '));
}

} // namespace mw

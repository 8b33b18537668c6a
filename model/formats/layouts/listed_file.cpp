// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/formats/layouts/listed_file.h"

#include "model/formats/files.h"
#include "model/formats/layouts/folder_listing.h"

#include <QFileInfo>
#include <QHash>
#include <QObject>
#include <QRegularExpression>
#include <QSet>

namespace beliefnet {
namespace {

/// A word without a role is only left out of keys.
const QHash<QStringView, std::optional<FileRole>>& roleWords()
{
    static const auto words = [] {
        QHash<QStringView, std::optional<FileRole>> table;
        const auto add = [&](std::optional<FileRole> role, QStringView list) {
            for (const QStringView word : list.tokenize(u' '))
                table.insert(word, role);
        };
        add(FileRole::Picture, u"image images img imgs picture pictures photo photos rgb frames jpeg leftimg8bit");
        add(FileRole::Mask, u"mask masks label labels labelids annotation annotations ann annot segmentation "
                            u"segmentations seg gt gtfine groundtruth truth semantic semantics panoptic");
        add(FileRole::Instances, u"instance instances instanceids");
        add(FileRole::Depth, u"depth depths");
        add(FileRole::Calibration, u"calib calibration intrinsics");
        add(FileRole::Other,
            u"visualization visualisation viz overlay overlays preview previews thumbnails thumbs nir");
        add(std::nullopt, u"color colour fillcolor id ids gray grey sync raw clipped redict windshield vis camera left "
                          u"front realsense");
        return table;
    }();
    return words;
}

struct PathWords {
    std::optional<FileRole> role;
    /// What is left without those words.
    QString rest;
};

/// Of one part of a path, such as `train_masks` or `SegmentationClass`.
PathWords wordsOfFolder(const QString& name)
{
    static const QRegularExpression word(R"(\p{Lu}+(?!\p{Ll})|\p{Lu}?\p{Ll}+|\d+)");
    static const QRegularExpression split(R"(^(train|training|val|valid|validation|test|testing|\d+)$)");
    if (name.startsWith("SegmentationObject") && !name.endsWith("Visualization"))
        return {FileRole::Instances};
    PathWords words;
    for (const auto& match : word.globalMatch(name)) {
        const QString text = match.captured().toLower();
        // RUGD's pictures are in "frames-with-annotations".
        if (text == "with")
            break;
        words.role = std::max(words.role, roleWords().value(text));
        if (split.match(text).hasMatch())
            words.rest += text + u'/';
    }
    return words;
}

/// The deepest part that has a role decides.
PathWords wordsOfPath(const QString& folder)
{
    QStringList parts = folder.split(u'/', Qt::SkipEmptyParts);
    PathWords words;
    while (!parts.isEmpty()) {
        const QString part = parts.takeLast();
        const PathWords own = words.role ? PathWords() : wordsOfFolder(part);
        words = {own.role ? own.role : words.role, (own.role ? own.rest : comparableName(part) + u'/') + words.rest};
    }
    return words;
}

/// `role` is that of the words at its end or, if `readsStart`, at either end.
PathWords wordsOfStem(const QString& stem, bool readsStart)
{
    const auto isSeparator = [](QChar character) { return QStringView(u"_-. ").contains(character); };
    std::optional<FileRole> role;
    QStringView rest = stem;
    while (!rest.isEmpty() && !rest.back().isDigit()) {
        const QStringView word = rest.last(std::find_if(rest.rbegin(), rest.rend(), isSeparator) - rest.rbegin());
        if (!roleWords().contains(word))
            break;
        role = std::max(role, roleWords().value(word));
        rest.chop(std::min(rest.size(), word.size() + 1));
    }
    while (!rest.isEmpty() && !rest.front().isDigit()) {
        const auto* const end =
            std::find_if(rest.begin(), rest.end(), [&](QChar next) { return next.isDigit() || isSeparator(next); });
        const QStringView word(rest.begin(), end);
        if (!roleWords().contains(word))
            break;
        role = readsStart ? std::max(role, roleWords().value(word)) : role;
        rest = rest.sliced(word.size() + (end != rest.end() && isSeparator(*end) ? 1 : 0));
    }
    return {role, rest.size() == stem.size() ? stem : rest.toString()};
}

std::optional<FileType> typeOfFile(const QString& name)
{
    static constexpr std::array<std::pair<QStringView, FileType>, 14> endings{{{u".png", FileType::Png},
                                                                               {u".jpg", FileType::Jpeg},
                                                                               {u".jpeg", FileType::Jpeg},
                                                                               {u".json", FileType::Json},
                                                                               {u".txt", FileType::Text},
                                                                               {u".bmp", FileType::Bmp},
                                                                               {u".tif", FileType::Tiff},
                                                                               {u".tiff", FileType::Tiff},
                                                                               {u".npy", FileType::Npy},
                                                                               {u".exr", FileType::OtherDepth},
                                                                               {u".pfm", FileType::OtherDepth},
                                                                               {u".yaml", FileType::Yaml},
                                                                               {u".yml", FileType::Yaml},
                                                                               {u".csv", FileType::Csv}}};
    for (const auto& [ending, type] : endings) {
        if (name.endsWith(ending, Qt::CaseInsensitive))
            return type;
    }
    return std::nullopt;
}

FileRole roleOfFile(std::optional<FileRole> byFolder, std::optional<FileRole> byName, FileType type)
{
    if (byFolder == FileRole::Picture && type == FileType::Jpeg)
        return FileRole::Picture;
    return std::max(byFolder, byName).value_or(FileRole::Picture);
}

void addListedFiles(const QString& folder, const QStringList& names, std::vector<ListedFile>& files)
{
    const PathWords byFolder = wordsOfPath(folder);
    const bool isFolderColoured = folder.contains("colo", Qt::CaseInsensitive);
    for (const QString& name : names) {
        const auto type = typeOfFile(name);
        if (!type)
            continue;
        const QString stem = comparableName(withoutEnding(name));
        const PathWords byName = wordsOfStem(stem, !byFolder.role);
        files.push_back({folder, name, byFolder.rest, stem, byName.rest, *type,
                         roleOfFile(byFolder.role, byName.role, *type),
                         isFolderColoured || (stem.size() != byName.rest.size() && stem.contains(u"colo"))});
    }
}

bool isPreferred(const ListedFile& one, const ListedFile& other)
{
    return std::tie(one.isColoured, one.type, one.folder, one.name) <
           std::tie(other.isColoured, other.type, other.folder, other.name);
}

} // namespace

Result<std::vector<ListedFile>> listFiles(const QString& root)
{
    std::vector<ListedFile> files;
    QStringList folders{QString()};
    // A link may lead back up.
    QSet<QString> seen;
    for (qsizetype next = 0; next < folders.size(); ++next) {
        const QString folder = folders[next];
        const QString target = QFileInfo(root + u'/' + folder).canonicalFilePath();
        if (seen.contains(target))
            continue;
        seen.insert(target);
        FolderEntries entries = listFolder(target);
        addListedFiles(folder, entries.files, files);
        entries.folders.sort();
        for (const QString& name : std::as_const(entries.folders)) {
            if (folder.count(u'/') < maximumFolderDepth)
                folders.append(folder + name + u'/');
        }
        if (files.size() > maximumListedFiles || folders.size() > maximumListedFolders) {
            return fileFailure(root, QObject::tr("the folder holds more than the limit of %1 files or %2 folders")
                                         .arg(maximumListedFiles)
                                         .arg(maximumListedFolders));
        }
    }
    return files;
}

QString comparableName(const QString& name)
{
    return name.normalized(QString::NormalizationForm_C).toCaseFolded();
}

QString withoutEnding(const QString& path)
{
    return path.left(path.lastIndexOf(u'.'));
}

QString pairingKey(const QString& stem)
{
    return wordsOfStem(stem, false).rest;
}

FileList pairFiles(const FileList& pictures, const FileList& partners)
{
    enum class Tier : std::uint8_t { Stem, Key, Anywhere };
    struct Match {
        const ListedFile* partner = nullptr;
        std::size_t picture = 0;
        int pictureCount = 0;
        bool isAmbiguous = false;
    };
    QSet<QString> picturePlaces;
    for (const ListedFile* picture : pictures)
        picturePlaces.insert(picture->place);

    FileList paired(pictures.size());
    FileList left = partners;
    for (const Tier tier : {Tier::Stem, Tier::Key, Tier::Anywhere}) {
        const auto nameOf = [tier](const ListedFile* file) {
            return std::pair(tier == Tier::Anywhere ? QStringView() : QStringView(file->place),
                             QStringView(tier == Tier::Stem ? file->stem : file->key));
        };
        QHash<std::pair<QStringView, QStringView>, Match> matches;
        matches.reserve(std::ssize(left));
        for (const ListedFile* partner : left) {
            if (tier == Tier::Anywhere && picturePlaces.contains(partner->place))
                continue;
            Match& match = matches[nameOf(partner)];
            match.isAmbiguous = match.isAmbiguous || (match.partner && match.partner->place != partner->place);
            if (!match.partner || isPreferred(*partner, *match.partner))
                match.partner = partner;
        }
        for (std::size_t index = 0; index < pictures.size() && !matches.isEmpty(); ++index) {
            if (const auto match = paired[index] ? matches.end() : matches.find(nameOf(pictures[index]));
                match != matches.end()) {
                match->picture = index;
                ++match->pictureCount;
            }
        }
        const auto isPaired = [](const Match& match) { return match.pictureCount == 1 && !match.isAmbiguous; };
        for (const Match& match : std::as_const(matches)) {
            if (isPaired(match))
                paired[match.picture] = match.partner;
        }
        if (std::ranges::find(paired, nullptr) == paired.end())
            break;
        std::erase_if(left, [&](const ListedFile* partner) { return isPaired(matches.value(nameOf(partner))); });
    }
    return paired;
}

} // namespace beliefnet

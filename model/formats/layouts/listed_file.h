// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/formats/result.h"

#include <vector>

namespace beliefnet {

inline constexpr std::size_t maximumListedFiles = 2'000'000;
inline constexpr qsizetype maximumListedFolders = 200'000;
inline constexpr int maximumFolderDepth = 8;

enum class FileType : std::uint8_t { Png, Bmp, Jpeg, Tiff, Npy, OtherDepth, Json, Text, Yaml, Csv };

/// What the words in a file's path say that it is. Where one name has several such words, the later role counts.
enum class FileRole : std::uint8_t { Picture, Mask, Instances, Depth, Calibration, Other };

struct ListedFile {
    /// From the data set's root, with a slash at its end, or empty.
    QString folder;
    QString name;
    /// The folder without the part that gives a role: `train/` for both `images/train/` and `train_masks/`.
    QString place;
    /// The name without its ending, as `comparableName` gives it.
    QString stem;
    /// The stem without the words at its ends that give a role: `0001` for both `img_0001` and `0001_mask`.
    QString key;
    FileType type{};
    FileRole role{};
    /// Its path says that it is in colour, where another file may give the same by value.
    bool isColoured = false;

    QString path() const { return folder + name; }
    bool isImage() const { return type <= FileType::Jpeg; }
};

using FileList = std::vector<const ListedFile*>;

/// The files of known types, in and below the folder.
Result<std::vector<ListedFile>> listFiles(const QString& root);

/// The same for any letter case, and however accents are encoded.
QString comparableName(const QString& name);
QString withoutEnding(const QString& path);
/// The `key` of a file with this stem.
QString pairingKey(const QString& stem);

/// For each picture, the file that goes with it, or null: the one of the same stem or else key in the same place, or
/// else the only one of that key in a place without pictures. Of several, values come before colours, and PNG first.
FileList pairFiles(const FileList& pictures, const FileList& partners);

} // namespace beliefnet

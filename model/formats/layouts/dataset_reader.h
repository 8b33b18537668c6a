// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/formats/dataset.h"
#include "model/formats/layouts/listed_file.h"

namespace beliefnet {

/// What a reader is given.
struct DatasetSource {
    QString root;
    DatasetOptions options;
    /// Empty for the layouts that describe themselves.
    std::vector<ListedFile> files;

    QString pathOf(const ListedFile& file) const { return root + u'/' + file.folder + file.name; }
    FileList filesWhere(const std::function<bool(const ListedFile&)>& isWanted) const;
    /// In no order.
    FileList pictures() const;
};

/// One layout of files.
struct DatasetReader {
    bool (*recognises)(const DatasetSource& source);
    /// Gives the data set its legend, its way of reading annotations, and its frames, without decoding them.
    Result<> (*read)(const DatasetSource& source, Dataset& dataset);
};

extern const DatasetReader manifestReader;
extern const DatasetReader yamahaReader;
extern const DatasetReader rellisReader;
extern const DatasetReader rugdReader;
extern const DatasetReader cocoReader;
extern const DatasetReader labelMeReader;
extern const DatasetReader yoloReader;
extern const DatasetReader maskFolderReader;

/// In the order in which people would list their paths, folder by folder.
FileList inNaturalOrder(FileList files);

/// Those nearest the root first.
FileList shallowestFirst(FileList files);

/// At most `count` of them, evenly apart.
FileList spreadOf(const FileList& files, std::size_t count);

/// Adds a frame for each picture, named by its path without the ending, with whatever depth map and calibration go with
/// it. `complete` gives the frame its annotation files, or returns false to leave it out. The pictures are in order.
void addFrames(const DatasetSource& source, const FileList& pictures,
               const std::function<bool(std::size_t position, FrameFiles& files)>& complete, Dataset& dataset);

/// Pairs the pictures with their masks. The legend is the data set's own file if it has one, else `usualLegend`.
Result<> readMaskFolders(const DatasetSource& source, const Legend& usualLegend, Dataset& dataset);

} // namespace beliefnet

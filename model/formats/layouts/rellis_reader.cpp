// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/formats/layouts/dataset_reader.h"

/// RELLIS-3D (Jiang, Osteen, Wigness and Saripalli, 2020): each drive has `pylon_camera_node/`, masks for some of its
/// pictures in `pylon_camera_node_label_id/` or `_color/`, and `camera_info.txt`. Its legend is a separate download.
namespace beliefnet {
namespace {

bool isRellis(const DatasetSource& source)
{
    const auto isMask = [](const ListedFile& file) { return file.folder.contains(u"pylon_camera_node_label_"); };
    return std::ranges::any_of(source.files, isMask) && maskFolderReader.recognises(source);
}

Result<> readRellis(const DatasetSource& source, Dataset& dataset)
{
    const Legend legend{{"void", 0, qRgb(0, 0, 0)},
                        {"dirt", 1, qRgb(108, 64, 20)},
                        {"grass", 3, qRgb(0, 102, 0)},
                        {"tree", 4, qRgb(0, 255, 0)},
                        {"pole", 5, qRgb(0, 153, 153)},
                        {"water", 6, qRgb(0, 128, 255)},
                        {"sky", 7, qRgb(0, 0, 255)},
                        {"vehicle", 8, qRgb(255, 255, 0)},
                        {"object", 9, qRgb(255, 0, 127)},
                        {"asphalt", 10, qRgb(64, 64, 64)},
                        {"building", 12, qRgb(255, 0, 0)},
                        {"log", 15, qRgb(102, 0, 0)},
                        {"person", 17, qRgb(204, 153, 255)},
                        {"fence", 18, qRgb(102, 0, 204)},
                        {"bush", 19, qRgb(255, 153, 204)},
                        {"concrete", 23, qRgb(170, 170, 170)},
                        {"barrier", 27, qRgb(41, 121, 255)},
                        {"uphill", 29, qRgb(101, 31, 255)},
                        {"downhill", 30, qRgb(137, 149, 9)},
                        {"puddle", 31, qRgb(134, 255, 239)},
                        {"deep water", 32, qRgb(29, 105, 136)},
                        {"mud", 33, qRgb(99, 66, 34)},
                        {"rubble", 34, qRgb(110, 22, 138)}};
    return readMaskFolders(source, legend, dataset);
}

} // namespace

const DatasetReader rellisReader{isRellis, readRellis};

} // namespace beliefnet

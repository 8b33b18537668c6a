// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/formats/layouts/dataset_reader.h"

/// RUGD (Wigness, Eum, Rogers, Han and Kwon, 2019): RGB masks that are named like their pictures.
namespace beliefnet {
namespace {

bool isRugd(const DatasetSource& source)
{
    const auto isNamedSo = [](const ListedFile& file) {
        return file.folder.startsWith(u"RUGD_") || file.name.startsWith(u"RUGD_");
    };
    return (source.root.section(u'/', -1).startsWith(u"RUGD_") || std::ranges::any_of(source.files, isNamedSo)) &&
           maskFolderReader.recognises(source);
}

Result<> readRugd(const DatasetSource& source, Dataset& dataset)
{
    const Legend legend{{"void", 0, qRgb(0, 0, 0)},
                        {"dirt", 1, qRgb(108, 64, 20)},
                        {"sand", 2, qRgb(255, 229, 204)},
                        {"grass", 3, qRgb(0, 102, 0)},
                        {"tree", 4, qRgb(0, 255, 0)},
                        {"pole", 5, qRgb(0, 153, 153)},
                        {"water", 6, qRgb(0, 128, 255)},
                        {"sky", 7, qRgb(0, 0, 255)},
                        {"vehicle", 8, qRgb(255, 255, 0)},
                        {"container/generic-object", 9, qRgb(255, 0, 127)},
                        {"asphalt", 10, qRgb(64, 64, 64)},
                        {"gravel", 11, qRgb(255, 128, 0)},
                        {"building", 12, qRgb(255, 0, 0)},
                        {"mulch", 13, qRgb(153, 76, 0)},
                        {"rock-bed", 14, qRgb(102, 102, 0)},
                        {"log", 15, qRgb(102, 0, 0)},
                        {"bicycle", 16, qRgb(0, 255, 128)},
                        {"person", 17, qRgb(204, 153, 255)},
                        {"fence", 18, qRgb(102, 0, 204)},
                        {"bush", 19, qRgb(255, 153, 204)},
                        {"sign", 20, qRgb(0, 102, 102)},
                        {"rock", 21, qRgb(153, 204, 255)},
                        {"bridge", 22, qRgb(102, 255, 255)},
                        {"concrete", 23, qRgb(101, 101, 11)},
                        {"picnic-table", 24, qRgb(114, 85, 47)}};
    return readMaskFolders(source, legend, dataset);
}

} // namespace

const DatasetReader rugdReader{isRugd, readRugd};

} // namespace beliefnet

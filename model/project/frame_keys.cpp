// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/project/frame_keys.h"

#include "model/formats/dataset_options.h"

#include <QDateTime>
#include <QFileInfo>
#include <QJsonDocument>

#include <sys/stat.h>

namespace beliefnet {
namespace {

class KeyMaker
{
public:
    KeyMaker() { m_bytes.reserve(2000); }

    template <typename... Values>
    void add(const Values&... values)
    {
        (addOne(values), ...);
    }

    /// Any write moves the change time, even one that puts the old date back. `QFileInfo` spends far longer on time
    /// zones.
    void addFile(const QString& path)
    {
#ifdef Q_OS_LINUX
        struct stat status{};
        add(path, ::stat(QFile::encodeName(path).constData(), &status));
        add(status.st_ino, status.st_size, status.st_mtim.tv_sec, status.st_mtim.tv_nsec, status.st_ctim.tv_sec,
            status.st_ctim.tv_nsec);
#else
        const QFileInfo info(path);
        add(path, info.size(), info.lastModified().toMSecsSinceEpoch(), info.metadataChangeTime().toMSecsSinceEpoch());
#endif
    }

    /// What the name means, so that a change to one class spares the frames without it.
    void addClass(const QString& name, const Ontology& ontology)
    {
        const ClassId named = ontology.find(name.toStdString()).value_or(anyClass);
        add(name, ontology.role(named), ontology.baseline(named), ontology.isPlainGround(named));
        for (ClassId id = named; id != anyClass; id = ontology.parent(id))
            add(id);
        add(anyClass);
    }

    Fingerprint key() const { return Fingerprint{qHashBits(m_bytes.data(), m_bytes.size())}; }

private:
    template <typename Number>
        requires std::is_arithmetic_v<Number> || std::is_enum_v<Number>
    void addOne(Number number)
    {
        m_bytes.append(reinterpret_cast<const char*>(&number), sizeof number);
    }

    template <typename Value>
    void addOne(const std::optional<Value>& value)
    {
        add(value.has_value(), value.value_or(Value()));
    }

    void addOne(Level level) { add(level.value()); }
    void addOne(Pixel pixel) { add(pixel.x, pixel.y); }
    void addOne(const QString& text) { addBytes({reinterpret_cast<const char*>(text.constData()), 2 * text.size()}); }
    void addOne(const QByteArray& bytes) { addBytes(bytes); }

    void addBytes(QByteArrayView bytes)
    {
        add(bytes.size());
        m_bytes.append(bytes.begin(), bytes.end());
    }

    std::string m_bytes;
};

} // namespace

Fingerprint datasetKeyOf(const Dataset& dataset)
{
    KeyMaker maker;
    maker.add(QByteArray(BELIEFNET_DIGEST_VERSION), QByteArray(qVersion()), dataset.layout, dataset.depthUnitsPerMetre,
              QJsonDocument(datasetOptionsJson(dataset.options)).toJson());
    for (const LegendEntry& entry : dataset.legend)
        maker.add(entry.name, entry.value, entry.colour);
    for (const QString& path : dataset.sharedFiles)
        maker.addFile(path);
    return maker.key();
}

FrameKeys frameKeysOf(Fingerprint datasetKey, const Dataset& dataset, FrameIndex index, const Contents& contents)
{
    const QString& name = dataset.frame(index).name;
    KeyMaker scene;
    scene.add(datasetKey, name);
    for (const QString& path : dataset.filesBehind(index))
        scene.addFile(path);
    for (const LegendEntry& entry : dataset.legend)
        scene.addClass(entry.className, contents.ontology());
    if (const auto edits = contents.regionEdits.constFind(name); edits != contents.regionEdits.cend())
        scene.add(regionEditsRecord(name, *edits).value);
    const Fingerprint sceneKey = scene.key();

    KeyMaker labelled;
    const QList<Label> labels = contents.labels.value(name);
    labelled.add(sceneKey, contents.settings.tau.value, labels.size());
    for (const Label& label : labels) {
        // Every field is named, so that a new one cannot be forgotten. A digest holds nothing of the last three.
        const auto& [frame, pixel, author, className, level, sourceClass, origin, levelCorrection, classCorrection,
                     levelFor, remark, wasModelShown, firstLevel, revision] = label;
        labelled.add(pixel, author, level, sourceClass, origin, levelCorrection, classCorrection, remark);
        labelled.addClass(className, contents.ontology());
        labelled.addClass(levelFor, contents.ontology());
    }
    const FrameTags tags = contents.tags.value(name);
    for (const auto& [key, value] : tags.asKeyValueRange())
        labelled.add(key, value);
    return {sceneKey, labelled.key()};
}

} // namespace beliefnet

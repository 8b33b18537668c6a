// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/project/frame_digest.h"

#include <cstring>

namespace beliefnet {
namespace {

/// The keys tie the bytes to the program that wrote them, so plain values are copied as they lie in memory.
class DigestWriter
{
public:
    template <typename Plain>
        requires std::is_trivially_copyable_v<Plain>
    void carry(const Plain& value)
    {
        m_bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
    }

    template <typename List>
    void carrySize(const List& list)
    {
        carry(static_cast<std::uint32_t>(list.size()));
    }

    template <typename List>
    void carryList(const List& list)
    {
        carrySize(list);
        m_bytes.append(reinterpret_cast<const char*>(list.data()), std::ssize(list) * qsizetype{sizeof *list.data()});
    }

    const QByteArray& bytes() const { return m_bytes; }

private:
    QByteArray m_bytes;
};

/// Of bytes that have passed their checksum.
class DigestReader
{
public:
    explicit DigestReader(QByteArrayView bytes) : m_rest(bytes) {}

    template <typename Plain>
    void carry(Plain& value)
    {
        take(&value, sizeof value);
    }

    template <typename List>
    void carrySize(List& list)
    {
        std::uint32_t size = 0;
        carry(size);
        list.resize(std::min<qsizetype>(size, m_rest.size()));
    }

    template <typename List>
    void carryList(List& list)
    {
        carrySize(list);
        take(list.data(), list.size() * sizeof *list.data());
    }

private:
    void take(void* target, std::size_t wanted)
    {
        const qsizetype size = std::min(static_cast<qsizetype>(wanted), m_rest.size());
        std::copy_n(m_rest.data(), size, static_cast<char*>(target));
        m_rest = m_rest.sliced(size);
    }

    QByteArrayView m_rest;
};

/// Writes or reads all but the labels and tags, which the project has.
template <typename Carrier, typename Digest>
void carryDigest(Carrier& carrier, Digest& digest)
{
    carrier.carrySize(digest.regions);
    for (auto& [facts, context, labelPositions] : digest.regions) {
        auto& [target, tau, neighbours, classGaps, tags, measurements] = context;
        carrier.carry(facts);
        carrier.carry(target);
        carrier.carry(tau);
        carrier.carry(measurements);
        carrier.carryList(neighbours);
        carrier.carryList(classGaps);
        carrier.carryList(labelPositions);
    }
    carrier.carrySize(digest.warnings);
    for (auto& warning : digest.warnings)
        carrier.carryList(warning);
}

FrameDigest digested(const AssessedFrame& frame, const QList<Label>& labels)
{
    FrameDigest digest{.labels = labels, .warnings = frame.warnings};
    const auto mainGround = frame.mainGround();
    for (const RegionId id : frame.labelled->listedRegions()) {
        const LabelledRegion& region = frame.labelled->region(id);
        const Region& patch = frame.segmentation().region(id);
        const auto origin = region.countingLabel ? std::optional(region.countingLabel->origin) : std::nullopt;
        digest.regions.push_back({{id, patch.anchor, patch.pixels, patch.isSpeck, id == mainGround, region.labelLevel(),
                                   origin, region.remark},
                                  region.context});
        for (const Label& label : region.labels)
            digest.regions.back().labelPositions.push_back(static_cast<std::uint32_t>(labels.indexOf(label)));
    }
    return digest;
}

/// Most frames have the same few sets of tags. A thread keeps those that it met last, for their contexts to share.
Tags sharedTags(const FrameTags& tags)
{
    constexpr std::size_t mostKept = 1000;
    thread_local std::unordered_map<std::size_t, std::pair<FrameTags, Tags>> kept;
    if (kept.size() > mostKept)
        kept.clear();
    auto& [typed, folded] = kept[qHashRange(tags.begin(), tags.end())];
    if (typed != tags) {
        typed = tags;
        folded = foldedTags(tags);
    }
    return folded;
}

} // namespace

QList<Label> FrameDigest::labelsOf(const RegionDigest& region) const
{
    QList<Label> own;
    own.reserve(std::ssize(region.labelPositions));
    for (const std::uint32_t position : region.labelPositions)
        own.append(labels.value(position));
    return own;
}

QList<Label> FrameDigest::displaced() const
{
    QList<Label> lost;
    for (std::uint32_t position = 0; position < labels.size(); ++position) {
        const auto hasIt = [&](const RegionDigest& region) {
            return std::ranges::binary_search(region.labelPositions, position);
        };
        if (std::ranges::none_of(regions, hasIt))
            lost.append(labels[position]);
    }
    return lost;
}

Result<FrameDigest> digestOf(const Snapshot& snapshot, FrameIndex index)
{
    FrameStore& frames = *snapshot.frames;
    const Contents& contents = snapshot.contents;
    const QString& name = snapshot.dataset().frame(index).name;
    FrameDigest digest{.labels = contents.labels.value(name)};
    // Warnings are kept as sentences, so this one stands for the language that they are in.
    const auto language = [] { return QObject::tr("the file is missing"); };
    QString shelvedLanguage;
    const auto bytes = frames.shelf().read(name, frames.keysOf(index, contents).labelled);
    if (bytes) {
        DigestReader reader(*bytes);
        carryDigest(reader, digest);
        reader.carryList(shelvedLanguage);
    }
    if (!bytes || (!digest.warnings.isEmpty() && shelvedLanguage != language())) {
        const auto loaded = frames.load(index, contents, FrameStore::Need::Passing);
        if (!loaded)
            return failure(loaded.error());
        digest = digested(assessFrame(snapshot, index, *loaded), digest.labels);
        DigestWriter writer;
        carryDigest(writer, std::as_const(digest));
        writer.carryList(language());
        frames.shelf().write(name, loaded->frame->keys.labelled, writer.bytes());
    }
    const Tags tags = sharedTags(contents.tags.value(name));
    for (RegionDigest& region : digest.regions)
        region.context.tags = tags;
    return digest;
}

} // namespace beliefnet

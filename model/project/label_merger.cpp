// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/project/label_merger.h"

#include <QObject>

namespace beliefnet {
namespace {

/// Whether the row only repeats what the label says.
bool repeats(const LabelRow& row, const Label& label)
{
    return (row.className.isEmpty() || row.className == label.className) && (!row.level || row.level == label.level) &&
           (!row.remark || row.remark == label.remark);
}

bool countsAlready(const LabelRow& row, const Label& own, const QList<Label>& onRegion, const QString& presentClass)
{
    const auto isLatest = [&](qint64 Label::* number) {
        return own.*number > 0 && std::ranges::max(onRegion, {}, number) == own;
    };
    return (row.className.isEmpty() || isLatest(&Label::classCorrection)) &&
           (!row.remark || isLatest(&Label::levelCorrection)) &&
           (!row.level || (isLatest(&Label::levelCorrection) && own.levelFor == presentClass)) &&
           (row.origin != Origin::Settlement || own.origin == Origin::Settlement);
}

} // namespace

bool isStored(const LabelRow& row, const QList<Label>& labels)
{
    return std::ranges::any_of(labels, [&](const Label& label) {
        return label.author == row.author && label.pixel == row.point.pixel && repeats(row, label) &&
               (row.sourceClass.isEmpty() || row.sourceClass == label.sourceClass);
    });
}

Pixel vacantPixel(const Segmentation& segmentation, RegionId region, const Label& wanted, const QList<Label>& labels)
{
    for (int step = 0; step < 64; ++step) {
        const Pixel pixel = wanted.pixel + Pixel(step % 8, step / 8);
        const auto isThere = [&](const Label& label) { return label.author == wanted.author && label.pixel == pixel; };
        if (segmentation.regionAt(pixel) == region && std::ranges::none_of(labels, isThere))
            return pixel;
    }
    return wanted.pixel;
}

LabelMerger::LabelMerger(const Snapshot& snapshot)
    : m_snapshot(snapshot), m_labels(snapshot.contents.labels),
      m_correctionNumber(snapshot.contents.lastCorrectionNumber)
{
}

Result<> LabelMerger::merge(const QString& frame, const Segmentation* segmentation, LabelRow row)
{
    row.className = permanentName(row.className);
    if (!isSourceName(row.sourceClass, legend()) && segmentation)
        row.sourceClass.clear();
    QList<Label>& labels = m_labels[frame];
    if (isStored(row, labels))
        return {};
    Label label{.frame = frame,
                .pixel = row.point.pixel,
                .author = row.author.isEmpty() ? currentUser() : row.author,
                .sourceClass = row.sourceClass};
    QList<Label> onRegion;
    QString presentClass;
    std::optional<RegionId> id;
    if (segmentation) {
        if (const auto inside = regionAt(*segmentation, label.pixel); !inside)
            return failure(inside.error());
        id = regionOf(label, *segmentation, legend());
    }
    if (id) {
        const Region& region = segmentation->region(*id);
        label.sourceClass = sourceNameOf(region, legend());
        std::ranges::copy_if(std::as_const(labels), std::back_inserter(onRegion),
                             [&](const Label& other) { return regionOf(other, *segmentation, legend()) == id; });
        const ClassId present = countingClass(onRegion, region.maskClass, ontology());
        const auto rated = row.className.isEmpty() ? present : ontology().find(row.className.toStdString());
        if (row.level && rated && ontology().role(*rated) == Role::Background)
            return failure(QObject::tr("this region is background, such as sky; give it a class before a level"));
        presentClass = QString::fromStdString(ontology().name(present));
    }
    if (row.className.isEmpty() && !row.level && !row.remark)
        return {};
    m_displacedRows += segmentation && !id ? 1 : 0;

    if (const auto own = std::ranges::find(std::as_const(onRegion), label.author, &Label::author);
        own != onRegion.cend()) {
        if (repeats(row, *own) && (!row.author.isEmpty() || countsAlready(row, *own, onRegion, presentClass)))
            return {};
        // A colleague's file may hold an older copy of this very label.
        if (!row.author.isEmpty() && row.revision && row.revision < own->revision) {
            ++m_outdatedRows;
            return {};
        }
        label = *own;
    } else if (id) {
        label.pixel = vacantPixel(*segmentation, *id, label, labels);
    }
    if (row.level)
        label.levelFor = row.className.isEmpty() ? presentClass : row.className;
    if (row.level && !row.levelFor.isEmpty())
        label.levelFor = permanentName(row.levelFor);
    return addClass(row.className).and_then([&] { return addClass(label.levelFor); }).map([&] {
        store(label, row, labels);
    });
}

Edit LabelMerger::finish(EditSummary summary)
{
    QStringList warnings = m_warnings;
    if (m_outdatedRows > 0)
        warnings << QObject::tr("%n row(s) left out: the project has a later revision of the same label", nullptr,
                                m_outdatedRows);
    if (m_displacedRows > 0)
        warnings << QObject::tr("%n label(s) made on another mask: kept as displaced", nullptr, m_displacedRows);
    return {std::move(summary), m_classRecords + m_labelRecords.values(), warnings};
}

QString LabelMerger::permanentName(const QString& className) const
{
    const auto id = ontology().find(className.toStdString());
    return id ? QString::fromStdString(ontology().name(*id)) : className;
}

Result<> LabelMerger::addClass(const QString& name)
{
    if (name.toStdString() == ontology().name(anyClass))
        return failure(QObject::tr("\"%1\" stands for all classes, so no region can have it").arg(name));
    const auto isIt = [&](const Record& record) { return record.key == name; };
    if (name.isEmpty() || ontology().find(name.toStdString()) ||
        std::ranges::any_of(std::as_const(m_classRecords), isIt))
        return {};
    if (ontology().size() + static_cast<std::size_t>(m_classRecords.size()) >= Ontology::maximumSize)
        return failure(QObject::tr("there would be more classes than the limit of %1").arg(Ontology::maximumSize));
    m_classRecords.append(classRecord({.name = name.toStdString()}, ontology()));
    m_warnings.append(
        QObject::tr("\"%1\" is a new class: it is unrated, and not drivable, until it has a trained label").arg(name));
    return {};
}

void LabelMerger::store(Label label, const LabelRow& row, QList<Label>& labels)
{
    labels.removeIf([&](const Label& other) { return other.author == label.author && other.pixel == label.pixel; });
    const Origin origin = row.author.isEmpty() && row.origin != Origin::Settlement ? Origin::Correction : row.origin;
    const qint64 number = isCorrection(origin) ? ++m_correctionNumber : 0;
    if (!row.className.isEmpty()) {
        label.className = row.className;
        label.classCorrection = number;
    }
    if (row.level || row.remark) {
        const auto opinion = row.firstLevel ? row.firstLevel : label.opinion();
        label.firstLevel = origin == Origin::Settlement ? opinion : std::nullopt;
        label.level = row.level;
        label.remark = row.level ? std::nullopt : row.remark;
        label.levelCorrection = number;
        label.wasModelShown = row.wasModelShown;
    }
    if (row.level || row.remark || (!label.level && !label.remark))
        label.origin = origin;
    label.revision = row.revision ? std::max(label.revision, *row.revision) : label.revision + 1;
    labels.append(label);
    const Record record = labelRecord(label);
    m_labelRecords.insert(record.key, record);
}

} // namespace beliefnet

// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/project/label_stock.h"

#include "model/project/each_frame.h"

namespace beliefnet {
namespace {

/// The sum of `term(one, other)` over all pairs of levels.
template <typename Term>
double sumOverLevels(const Term& term)
{
    double sum = 0;
    for (const Level one : allLevels) {
        for (const Level other : allLevels)
            sum += term(one, other);
    }
    return sum;
}

} // namespace

bool RegionStock::isWaiting(const QString& author) const
{
    if (author.isEmpty())
        return isRateable && !level && !remark;
    return isRateable &&
           std::ranges::none_of(labels, [&](const Label& label) { return label.author == author && label.isAnswer(); });
}

std::shared_ptr<const FrameStock> stockOf(FrameIndex index, const FrameDigest& frame, const Ontology& ontology)
{
    FrameStock stock{index, {}, frame.displaced()};
    stock.regions.reserve(frame.regions.size());
    for (const RegionDigest& region : frame.regions) {
        const RegionDigest::Facts& facts = region.facts;
        const QList<Label> labels = frame.labelsOf(region);
        const bool canBeRated = isRateable(region.context.target, ontology);
        if (canBeRated || !labels.isEmpty()) {
            stock.regions.push_back({facts.anchor, facts.pixels, region.context.target, canBeRated, facts.level,
                                     facts.remark, facts.origin != Origin::Settlement && disagreementOf(labels) > 0,
                                     labels});
        }
    }
    return std::make_shared<const FrameStock>(std::move(stock));
}

Stock takeStock(const Snapshot& snapshot)
{
    Stock stock;
    const auto look = [&](FrameIndex index) {
        return digestOf(snapshot, index).map([&](const auto& frame) {
            return stockOf(index, frame, snapshot.contents.ontology());
        });
    };
    forEachFrame(snapshot.dataset().frameIndices(), look, [&](FrameIndex, const auto& frame) {
        if (frame)
            stock.push_back(*frame);
        return true;
    });
    return stock;
}

Progress progressOf(const Stock& stock, const QString& author)
{
    Progress progress;
    for (const auto& frame : stock) {
        for (const RegionStock& region : frame->regions) {
            if (!region.isRateable)
                continue;
            for (Progress::Count* count : {&progress.regions, &progress.byClass[region.classId]}) {
                ++count->total;
                count->answered += region.isWaiting(author) ? 0 : 1;
            }
            std::optional<Level> level = region.level;
            if (!author.isEmpty()) {
                const auto own = std::ranges::find(region.labels, author, &Label::author);
                level = own == region.labels.end() ? std::nullopt : own->level;
            }
            if (level)
                ++progress.byLevel[level->index()];
        }
    }
    return progress;
}

int Agreement::pairs() const
{
    return static_cast<int>(
        sumOverLevels([&](Level one, Level other) { return m_counts[one.index()][other.index()]; }));
}

double Agreement::shareWithin(int levels) const
{
    const double near = sumOverLevels([&](Level one, Level other) {
        return std::abs(one.value() - other.value()) <= levels ? m_counts[one.index()][other.index()] : 0;
    });
    return near / std::max(1, pairs());
}

std::optional<double> Agreement::kappa() const
{
    PerLevel ofOne{};
    PerLevel ofOther{};
    const auto weight = [](Level one, Level other) { return std::pow(one.value() - other.value(), 2); };
    const double observed = sumOverLevels([&](Level one, Level other) {
        const int count = m_counts[one.index()][other.index()];
        ofOne[one.index()] += count;
        ofOther[other.index()] += count;
        return weight(one, other) * count;
    });
    const double byChance = sumOverLevels(
        [&](Level one, Level other) { return weight(one, other) * ofOne[one.index()] * ofOther[other.index()]; });
    return byChance > 0 ? std::optional(1 - observed * pairs() / byChance) : std::nullopt;
}

TeamAgreement agreementOf(const Stock& stock)
{
    TeamAgreement team;
    for (const auto& frame : stock) {
        for (const RegionStock& region : frame->regions) {
            for (const Label& one : region.labels) {
                for (const Label& other : region.labels) {
                    if (one.author >= other.author || !one.opinion() || !other.opinion())
                        continue;
                    team.overall.add(*one.opinion(), *other.opinion());
                    team.byAuthors[{one.author, other.author}].add(*one.opinion(), *other.opinion());
                }
            }
        }
    }
    return team;
}

} // namespace beliefnet

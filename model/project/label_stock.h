// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/project/frame_digest.h"
#include "model/project/training.h"

/// What has been labelled, by whom, and how well they agree.
namespace beliefnet {

/// One listed region that is not background.
struct RegionStock {
    Pixel anchor;
    int pixels = 0;
    ClassId classId{};
    bool isRateable = false;
    /// Of the label that counts.
    std::optional<Level> level;
    std::optional<Remark> remark;
    /// Its authors disagree, and no one has settled it.
    bool isDisputed = false;
    QList<Label> labels;

    /// Whether it can be rated and lacks an answer: by `author`, or by anyone if that is empty.
    bool isWaiting(const QString& author = {}) const;
};

struct FrameStock {
    FrameIndex frame{};
    std::vector<RegionStock> regions;
    QList<Label> displaced;
};

/// In the order of the frames. It lacks those that have not been read.
using Stock = std::vector<std::shared_ptr<const FrameStock>>;

std::shared_ptr<const FrameStock> stockOf(FrameIndex index, const FrameDigest& frame, const Ontology& ontology);
/// Reads every frame.
Stock takeStock(const Snapshot& snapshot);

struct Progress {
    struct Count {
        int answered = 0;
        int total = 0;
    };

    Count regions;
    std::map<ClassId, Count> byClass;
    std::array<int, Level::count> byLevel{};
};
/// Of the rateable regions; with an `author`, only that one's answers count.
Progress progressOf(const Stock& stock, const QString& author = {});

/// Between two authors' own levels for the same regions.
class Agreement
{
public:
    void add(Level one, Level other) { ++m_counts[one.index()][other.index()]; }

    int pairs() const;
    /// The share of the pairs, 0 to 1, that are at most this many levels apart.
    double shareWithin(int levels) const;
    /// Cohen's, with quadratic weights. Empty if both authors always gave one and the same level.
    std::optional<double> kappa() const;

private:
    std::array<std::array<int, Level::count>, Level::count> m_counts{};
};

struct TeamAgreement {
    /// The pairs of all authors, pooled.
    Agreement overall;
    /// The two names are in order.
    std::map<std::pair<QString, QString>, Agreement> byAuthors;
};
TeamAgreement agreementOf(const Stock& stock);

} // namespace beliefnet

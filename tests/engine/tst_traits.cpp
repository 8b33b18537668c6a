// SPDX-License-Identifier: GPL-3.0-or-later
#include "model/formats/terrain_files.h"
#include "model/scene/scene.h"
#include "tests/support/contexts.h"
#include "tests/support/support.h"

namespace beliefnet::test {

class TraitsTest : public QObject
{
    Q_OBJECT

private slots:
    /// A plain grey block, 2 m by 1 m at a depth of 4 m, in the middle of the picture.
    void aBlockMeasuresTheSameAtAnySize()
    {
        for (const int unit : {8, 64, 200}) {
            const auto focal = static_cast<float>(4 * unit);
            Frame frame{cv::Mat4b(4 * unit, 8 * unit, cv::Vec4b(60, 60, 60, 0)),
                        cv::Mat_<SourceClass>(4 * unit, 8 * unit, SourceClass{0}),
                        {classNamed("trail"), classNamed("obstacle")},
                        cv::Mat1f(4 * unit, 8 * unit, 4.0F),
                        {focal, focal, focal, focal / 2, {1.5F}, focal / 4, focal, true}};
            frame.mask(cv::Rect(3 * unit, 2 * unit, 2 * unit, unit)) = 1;
            const Measurements block = measureScene(frame, standardOntology()).value().measurements.at(1);
            QCOMPARE(block[Measure::Brightness], 60.0F);
            QCOMPARE(block[Measure::Width], 2.0F);
            QCOMPARE(block[Measure::Range], 4.0F);
            QCOMPARE(block[Measure::Fill], 1.0F);
            QCOMPARE(block[Measure::Size], 1.0F / 16);
            QCOMPARE(block[Measure::Rise], -0.25F);
            VERIFY_NEAR(block[Measure::Thickness], 1, 0.13);
            VERIFY_NEAR(block[Measure::Raggedness], (6 * unit - 4) / std::sqrt(2.0 * unit * unit), 1e-4);
            QVERIFY(findTrait("dark")->holds(block) && findTrait("smooth")->holds(block) &&
                    findTrait("ahead")->holds(block));
            QVERIFY(findTrait("narrow")->strength(block) > 0 && !findTrait("narrow")->holds(block));
        }
    }
};

const bool traitsRegistered = registerTest<TraitsTest>("traits");

} // namespace beliefnet::test

#include "tst_traits.moc"

<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_GB">
<context>
    <name>QObject</name>
    <message numerus="yes">
        <source>Trained model %1 (%2) on %n label(s); beliefs: %3.</source>
        <translation>
            <numerusform>Trained model %1 (%2) on %n label; beliefs: %3.</numerusform>
            <numerusform>Trained model %1 (%2) on %n labels; beliefs: %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Made %n change(s).</source>
        <translation>
            <numerusform>Made %n change.</numerusform>
            <numerusform>Made %n changes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Changed the tags of %n frame(s).</source>
        <translation>
            <numerusform>Changed the tags of %n frame.</numerusform>
            <numerusform>Changed the tags of %n frames.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pixel(s) fit no class of the legend, and count as unlabelled</source>
        <translation>
            <numerusform>%n pixel fits no class of the legend, and counts as unlabelled</numerusform>
            <numerusform>%n pixels fit no class of the legend, and count as unlabelled</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>a different level for %n region(s), in %1</source>
        <translation>
            <numerusform>a different level for %n region, in %1</numerusform>
            <numerusform>a different level for %n regions, in %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n frame(s)</source>
        <translation>
            <numerusform>%n frame</numerusform>
            <numerusform>%n frames</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: the mask no longer fits %n label(s)</source>
        <translation>
            <numerusform>%1: the mask no longer fits %n label</numerusform>
            <numerusform>%1: the mask no longer fits %n labels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n other(s)</source>
        <translation>
            <numerusform>%n other</numerusform>
            <numerusform>%n others</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n other(s) ›</source>
        <translation>
            <numerusform>%n other ›</numerusform>
            <numerusform>%n others ›</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>there are too few labels to evaluate: it takes %1 %2 with a level, in at least %3 frames, and the project has %4 in %n frame(s)</source>
        <translation>
            <numerusform>there are too few labels to evaluate: it takes %1 %2 with a level, in at least %3 frames, and the project has %4 in %n frame</numerusform>
            <numerusform>there are too few labels to evaluate: it takes %1 %2 with a level, in at least %3 frames, and the project has %4 in %n frames</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln label(s)</source>
        <translation>
            <numerusform>%Ln label</numerusform>
            <numerusform>%Ln labels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n repeat(s) of 5 folds</source>
        <translation>
            <numerusform>%n repeat of 5 folds</numerusform>
            <numerusform>%n repeats of 5 folds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n random 80/20 split(s)</source>
        <translation>
            <numerusform>%n random 80/20 split</numerusform>
            <numerusform>%n random 80/20 splits</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, and %n other edit(s)</source>
        <translation>
            <numerusform>%1, and %n other edit</numerusform>
            <numerusform>%1, and %n other edits</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Changed the logged route of %n frame(s).</source>
        <translation>
            <numerusform>Changed the logged route of %n frame.</numerusform>
            <numerusform>Changed the logged route of %n frames.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The log suggests a level for %n region(s).</source>
        <translation>
            <numerusform>The log suggests a level for %n region.</numerusform>
            <numerusform>The log suggests a level for %n regions.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Labelled already, and unchanged: %n region(s).</source>
        <translation>
            <numerusform>Labelled already, and unchanged: %n region.</numerusform>
            <numerusform>Labelled already, and unchanged: %n regions.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Hazards or unrated, which only a person may rate: %n region(s).</source>
        <translation>
            <numerusform>Hazards or unrated, which only a person may rate: %n region.</numerusform>
            <numerusform>Hazards or unrated, which only a person may rate: %n regions.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n frame(s), up to %1</source>
        <translation>
            <numerusform>%n frame, up to %1</numerusform>
            <numerusform>%n frames, up to %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Accept %n label(s)</source>
        <translation>
            <numerusform>Accept %n label</numerusform>
            <numerusform>Accept %n labels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The vehicle slipped or stuck on ground that a label calls easier; look at %n frame(s): %1.</source>
        <translation>
            <numerusform>The vehicle slipped or stuck on ground that a label calls easier; look at %n frame: %1.</numerusform>
            <numerusform>The vehicle slipped or stuck on ground that a label calls easier; look at %n frames: %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beliefnet::BeliefsPanel</name>
    <message numerus="yes">
        <source>Learnt from %Ln labelled region(s)</source>
        <translation>
            <numerusform>Learnt from %Ln labelled region</numerusform>
            <numerusform>Learnt from %Ln labelled regions</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beliefnet::ConfusionList</name>
    <message numerus="yes">
        <source>%Ln region(s) in this cell</source>
        <translation>
            <numerusform>%Ln region in this cell</numerusform>
            <numerusform>%Ln regions in this cell</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beliefnet::FrameList</name>
    <message numerus="yes">
        <source>All %Ln frame(s)</source>
        <translation>
            <numerusform>All %Ln frame</numerusform>
            <numerusform>All %Ln frames</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beliefnet::LevelChangeList</name>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>and %n more</numerusform>
            <numerusform>and %n more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beliefnet::ReportTable</name>
    <message numerus="yes">
        <source>%Ln label(s)</source>
        <translation>
            <numerusform>%Ln label</numerusform>
            <numerusform>%Ln labels</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beliefnet::RuleEditor</name>
    <message numerus="yes">
        <source>It matches %n region(s): %1.</source>
        <translation>
            <numerusform>It matches %n region: %1.</numerusform>
            <numerusform>It matches %n regions: %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beliefnet::RulesPanel</name>
    <message numerus="yes">
        <source>matches %n region(s)</source>
        <translation>
            <numerusform>matches %n region</numerusform>
            <numerusform>matches %n regions</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beliefnet::TrainingPanel</name>
    <message numerus="yes">
        <source>%Ln belief(s)</source>
        <translation>
            <numerusform>%Ln belief</numerusform>
            <numerusform>%Ln beliefs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The model has %1, learnt from %Ln label(s).</source>
        <translation>
            <numerusform>The model has %1, learnt from %Ln label.</numerusform>
            <numerusform>The model has %1, learnt from %Ln labels.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beliefnet::TrainingStatus</name>
    <message numerus="yes">
        <source>%Ln label(s)</source>
        <translation>
            <numerusform>%Ln label</numerusform>
            <numerusform>%Ln labels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln rule(s)</source>
        <translation>
            <numerusform>%Ln rule</numerusform>
            <numerusform>%Ln rules</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beliefnet::VersionsPanel</name>
    <message numerus="yes">
        <source>%Ln label(s)</source>
        <translation>
            <numerusform>%Ln label</numerusform>
            <numerusform>%Ln labels</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beliefnet::Workbench</name>
    <message numerus="yes">
        <source>%1 (and %n more warning(s))</source>
        <translation>
            <numerusform>%1 (and %n more warning)</numerusform>
            <numerusform>%1 (and %n more warnings)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n frame(s) cannot be read, marked in the list. %1</source>
        <translation>
            <numerusform>%n frame cannot be read, marked in the list. %1</numerusform>
            <numerusform>%n frames cannot be read, marked in the list. %1</numerusform>
        </translation>
    </message>
</context>
</TS>

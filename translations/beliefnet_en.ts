<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_GB">
<context>
    <name>QObject</name>
    <message numerus="yes">
        <source>Read %n frame(s) as %1.</source>
        <translation>
            <numerusform>Read %n frame as %1.</numerusform>
            <numerusform>Read %n frames as %1.</numerusform>
        </translation>
    </message>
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
        <source>Changed the logged route of %n frame(s).</source>
        <translation>
            <numerusform>Changed the logged route of %n frame.</numerusform>
            <numerusform>Changed the logged route of %n frames.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported %1, with %n warning(s). %2</source>
        <translation>
            <numerusform>Exported %1, with %n warning. %2</numerusform>
            <numerusform>Exported %1, with %n warnings. %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&quot;%1&quot; with %n point(s) is no known shape</source>
        <translation>
            <numerusform>&quot;%1&quot; with %n point is no known shape</numerusform>
            <numerusform>&quot;%1&quot; with %n points is no known shape</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n object(s) have a box but no outline, and are left out</source>
        <translation>
            <numerusform>%n object has a box but no outline, and is left out</numerusform>
            <numerusform>%n objects have a box but no outline, and are left out</numerusform>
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
        <source>%n of its picture(s) cannot be found, such as %1</source>
        <translation>
            <numerusform>%n of its pictures cannot be found: %1</numerusform>
            <numerusform>%n of its pictures cannot be found, such as %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of its picture(s) are annotated twice, such as %1; the earlier file counts</source>
        <translation>
            <numerusform>%n of its pictures is annotated twice: %1; the earlier file counts</numerusform>
            <numerusform>%n of its pictures are annotated twice, such as %1; the earlier file counts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n picture(s) are left out, such as %1, because no annotation goes with just that name</source>
        <translation>
            <numerusform>%n picture is left out, %1, because no annotation goes with just that name</numerusform>
            <numerusform>%n pictures are left out, such as %1, because no annotation goes with just that name</numerusform>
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
        <source>%1, and %n other edit(s)</source>
        <translation>
            <numerusform>%1, and %n other edit</numerusform>
            <numerusform>%1, and %n other edits</numerusform>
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
        <source>%n region(s)</source>
        <translation>
            <numerusform>%n region</numerusform>
            <numerusform>%n regions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) left out: the project has a later revision of the same label</source>
        <translation>
            <numerusform>%n row left out: the project has a later revision of the same label</numerusform>
            <numerusform>%n rows left out: the project has a later revision of the same label</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n label(s) made on another mask: kept as displaced</source>
        <translation>
            <numerusform>%n label made on another mask: kept as displaced</numerusform>
            <numerusform>%n labels made on another mask: kept as displaced</numerusform>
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
        <source>The vehicle slipped or stuck on ground that a label calls easier; look at %n frame(s): %1.</source>
        <translation>
            <numerusform>The vehicle slipped or stuck on ground that a label calls easier; look at %n frame: %1.</numerusform>
            <numerusform>The vehicle slipped or stuck on ground that a label calls easier; look at %n frames: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>this data set lacks %n frame(s) of the project, such as %1; their edits are kept</source>
        <translation>
            <numerusform>this data set lacks %n frame of the project, such as %1; their edits are kept</numerusform>
            <numerusform>this data set lacks %n frames of the project, such as %1; their edits are kept</numerusform>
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
        <source>%1: the mask no longer fits %n split(s) or merge(s)</source>
        <translation>
            <numerusform>%1: the mask no longer fits %n split or merge</numerusform>
            <numerusform>%1: the mask no longer fits %n splits or merges</numerusform>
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
        <source>%n frame(s) of those tried cannot be read. %1</source>
        <translation>
            <numerusform>%n frame of those tried cannot be read. %1</numerusform>
            <numerusform>%n frames of those tried cannot be read. %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, %n frame(s)</source>
        <translation>
            <numerusform>%1, %n frame</numerusform>
            <numerusform>%1, %n frames</numerusform>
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
        <source>There is room for %n frame(s): bookmarked ones first, then those rejected or noted, then those that need attention most.</source>
        <translation>
            <numerusform>There is room for %n frame: bookmarked ones first, then those rejected or noted, then those that need attention most.</numerusform>
            <numerusform>There is room for %n frames: bookmarked ones first, then those rejected or noted, then those that need attention most.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Model %1, of the %2 recipe, was trained on %Ln label(s) on %3.</source>
        <translation>
            <numerusform>Model %1, of the %2 recipe, was trained on %Ln label on %3.</numerusform>
            <numerusform>Model %1, of the %2 recipe, was trained on %Ln labels on %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n learnt belief(s) switched off.</source>
        <translation>
            <numerusform>%n learnt belief switched off.</numerusform>
            <numerusform>%n learnt beliefs switched off.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln edit(s) by %1</source>
        <translation>
            <numerusform>%Ln edit by %1</numerusform>
            <numerusform>%Ln edits by %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out here, and kept in the project file: %Ln older edit(s), none of a rule.</source>
        <translation>
            <numerusform>Left out here, and kept in the project file: %Ln older edit, none of a rule.</numerusform>
            <numerusform>Left out here, and kept in the project file: %Ln older edits, none of a rule.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your tour has %n stop(s). F5 presents it.</source>
        <translation>
            <numerusform>Your tour has %n stop. F5 presents it.</numerusform>
            <numerusform>Your tour has %n stops. F5 presents it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n edit(s) not saved</source>
        <translation>
            <numerusform>%n edit not saved</numerusform>
            <numerusform>%n edits not saved</numerusform>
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
</context>
<context>
    <name>Tour</name>
    <message numerus="yes">
        <source>Each patch of ground gets a level, and the route follows from the levels. The model has just learnt from %Ln label(s) on this generated drive, none in this frame. Press E to see the sum behind any level.</source>
        <translation>
            <numerusform>Each patch of ground gets a level, and the route follows from the levels. The model has just learnt from %Ln label on this generated drive, none in this frame. Press E to see the sum behind any level.</numerusform>
            <numerusform>Each patch of ground gets a level, and the route follows from the levels. The model has just learnt from %Ln labels on this generated drive, none in this frame. Press E to see the sum behind any level.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nobody touched this frame, yet its %1 goes from %2 to %3. That one key press changed the model&apos;s level for %n region(s) along the drive.</source>
        <translation>
            <numerusform>Nobody touched this frame, yet its %1 goes from %2 to %3. That one key press changed the model&apos;s level for %n region along the drive.</numerusform>
            <numerusform>Nobody touched this frame, yet its %1 goes from %2 to %3. That one key press changed the model&apos;s level for %n regions along the drive.</numerusform>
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
    <name>beliefnet::MappingPanel</name>
    <message numerus="yes">
        <source>Choose a row to change its class. Pixels are counted in %1 of %n frame(s).</source>
        <translation>
            <numerusform>Choose a row to change its class. Pixels are counted in %1 of %n frame.</numerusform>
            <numerusform>Choose a row to change its class. Pixels are counted in %1 of %n frames.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beliefnet::RecoveryBar</name>
    <message numerus="yes">
        <source>%n edit(s) not saved</source>
        <translation>
            <numerusform>%n edit not saved</numerusform>
            <numerusform>%n edits not saved</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>beliefnet::RegionPanel</name>
    <message numerus="yes">
        <source>%n regions are selected. A number labels them all.</source>
        <translation>
            <numerusform>%n region is selected. A number labels it.</numerusform>
            <numerusform>%n regions are selected. A number labels them all.</numerusform>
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
    <name>beliefnet::TeamPanel</name>
    <message numerus="yes">
        <source>%Ln region(s)</source>
        <translation>
            <numerusform>%Ln region</numerusform>
            <numerusform>%Ln regions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Settle %Ln disagreement(s)</source>
        <translation>
            <numerusform>Settle %Ln disagreement</numerusform>
            <numerusform>Settle %Ln disagreements</numerusform>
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

<?xml version="1.0" encoding="UTF-8"?>
<typeSystemDescription xmlns="http://uima.apache.org/resourceSpecifier">
  <name>Alignment</name>
  <description>The links between the views "source" and "target" of an aligned CAS. A link is indexed in the source view, over its source end.</description>
  <imports>
    <import location="Terminology.xml"/>
  </imports>
  <types>
    <typeDescription>
      <name>org.termhood.type.AlignedSegment</name>
      <description>One side of a unit of a translation memory: a sentence or a paragraph.</description>
      <supertypeName>uima.tcas.Annotation</supertypeName>
    </typeDescription>
    <typeDescription>
      <name>org.termhood.type.SegmentLink</name>
      <description>Says that two segments translate each other.</description>
      <supertypeName>uima.tcas.Annotation</supertypeName>
      <features>
        <featureDescription>
          <name>source</name>
          <description>The segment in the source view.</description>
          <rangeTypeName>org.termhood.type.AlignedSegment</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>target</name>
          <description>The segment in the target view.</description>
          <rangeTypeName>org.termhood.type.AlignedSegment</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>line</name>
          <description>The line or row of the file at which the unit begins, from 1.</description>
          <rangeTypeName>uima.cas.Integer</rangeTypeName>
        </featureDescription>
      </features>
    </typeDescription>
    <typeDescription>
      <name>org.termhood.type.TermLink</name>
      <description>Says that two term occurrences translate each other.</description>
      <supertypeName>uima.tcas.Annotation</supertypeName>
      <features>
        <featureDescription>
          <name>source</name>
          <description>The occurrence in the source view.</description>
          <rangeTypeName>org.termhood.type.TermOccurrence</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>target</name>
          <description>The occurrence in the target view.</description>
          <rangeTypeName>org.termhood.type.TermOccurrence</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>probability</name>
          <description>How sure this one link is, from 0 to 1. The paper's aligners give 1.</description>
          <rangeTypeName>uima.cas.Float</rangeTypeName>
        </featureDescription>
      </features>
    </typeDescription>
  </types>
</typeSystemDescription>

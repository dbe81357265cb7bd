<?xml version="1.0" encoding="UTF-8"?>
<typeSystemDescription xmlns="http://uima.apache.org/resourceSpecifier">
  <name>Terminology</name>
  <description>Delimiters, candidates and terms, on top of DKPro Core's sentences and tokens.</description>
  <imports>
    <import name="desc.type.metadata"/>
    <import name="desc.type.metadata_customized"/>
    <import name="desc.type.LexicalUnits"/>
    <import name="desc.type.LexicalUnits_customized"/>
    <import name="desc.type.POS_customized"/>
  </imports>
  <types>
    <typeDescription>
      <name>org.termhood.type.Delimiter</name>
      <description>A word or punctuation mark that stands beside terms and not inside them.</description>
      <supertypeName>uima.tcas.Annotation</supertypeName>
    </typeDescription>
    <typeDescription>
      <name>org.termhood.type.Candidate</name>
      <description>A stretch of text that may be a term. Candidates can nest and overlap.</description>
      <supertypeName>uima.tcas.Annotation</supertypeName>
    </typeDescription>
    <typeDescription>
      <name>org.termhood.type.TermOccurrence</name>
      <description>One occurrence of a term.</description>
      <supertypeName>uima.tcas.Annotation</supertypeName>
      <features>
        <featureDescription>
          <name>term</name>
          <description>The term, in the spelling that the corpus uses most.</description>
          <rangeTypeName>uima.cas.String</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>score</name>
          <description>The score of the term; higher is better.</description>
          <rangeTypeName>uima.cas.Float</rangeTypeName>
        </featureDescription>
        <featureDescription>
          <name>rank</name>
          <description>The place of the term in the ranked list, from 1; 0 where there is no list.</description>
          <rangeTypeName>uima.cas.Integer</rangeTypeName>
        </featureDescription>
      </features>
    </typeDescription>
    <typeDescription>
      <name>org.termhood.type.SentenceTermhood</name>
      <description>The mean termhood of the words of a sentence.</description>
      <supertypeName>uima.tcas.Annotation</supertypeName>
      <features>
        <featureDescription>
          <name>score</name>
          <description>The mean rank difference of the words, from -1 to 1.</description>
          <rangeTypeName>uima.cas.Float</rangeTypeName>
        </featureDescription>
      </features>
    </typeDescription>
  </types>
</typeSystemDescription>

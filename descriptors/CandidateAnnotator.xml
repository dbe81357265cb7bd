<?xml version="1.0" encoding="UTF-8"?>
<analysisEngineDescription xmlns="http://uima.apache.org/resourceSpecifier">
    <frameworkImplementation>org.apache.uima.java</frameworkImplementation>
    <primitive>true</primitive>
    <annotatorImplementationName>org.termhood.uima.CandidateAnnotator</annotatorImplementationName>
    <analysisEngineMetaData>
        <name>Candidate Annotator</name>
        <description>Marks the stretches of text that may be terms.</description>
        <vendor>Termhood</vendor>
        <configurationParameters>
            <configurationParameter>
                <name>candidates</name>
                <description>How candidates are found: nested, delimiter, delimiter-chars or statistical.</description>
                <type>String</type>
                <multiValued>false</multiValued>
                <mandatory>true</mandatory>
            </configurationParameter>
            <configurationParameter>
                <name>lexiconLocation</name>
                <description>A list of known terms. With nested candidates, each occurrence of one is a candidate too.</description>
                <type>String</type>
                <multiValued>false</multiValued>
                <mandatory>false</mandatory>
            </configurationParameter>
            <configurationParameter>
                <name>decisionsLocation</name>
                <description>A file of review decisions. With nested candidates, each occurrence of an accepted term is a candidate too.</description>
                <type>String</type>
                <multiValued>false</multiValued>
                <mandatory>false</mandatory>
            </configurationParameter>
        </configurationParameters>
        <configurationParameterSettings>
            <nameValuePair>
                <name>candidates</name>
                <value>
                    <string>nested</string>
                </value>
            </nameValuePair>
        </configurationParameterSettings>
        <typeSystemDescription>
            <imports>
                <import name="org.termhood.type.Terminology"/>
            </imports>
        </typeSystemDescription>
        <capabilities>
            <capability>
                <inputs>
                    <type>de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence</type>
                    <type>de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Token</type>
                    <type>de.tudarmstadt.ukp.dkpro.core.api.lexmorph.type.pos.POS</type>
                    <type>org.termhood.type.Delimiter</type>
                </inputs>
                <outputs>
                    <type>org.termhood.type.Candidate</type>
                </outputs>
                <languagesSupported/>
            </capability>
        </capabilities>
        <operationalProperties>
            <modifiesCas>true</modifiesCas>
            <multipleDeploymentAllowed>true</multipleDeploymentAllowed>
            <outputsNewCASes>false</outputsNewCASes>
        </operationalProperties>
    </analysisEngineMetaData>
</analysisEngineDescription>

<?xml version="1.0" encoding="UTF-8"?>
<analysisEngineDescription xmlns="http://uima.apache.org/resourceSpecifier">
    <frameworkImplementation>org.apache.uima.java</frameworkImplementation>
    <primitive>true</primitive>
    <annotatorImplementationName>org.termhood.uima.SentenceTermhoodAnnotator</annotatorImplementationName>
    <analysisEngineMetaData>
        <name>Sentence Termhood Annotator</name>
        <description>Gives each sentence its termhood: the mean rank difference of its words between the domain and general language.</description>
        <vendor>Termhood</vendor>
        <configurationParameters>
            <configurationParameter>
                <name>domainLocation</name>
                <description>The domain's documents, or a list of its words and counts. The default is each document alone.</description>
                <type>String</type>
                <multiValued>false</multiValued>
                <mandatory>false</mandatory>
            </configurationParameter>
            <configurationParameter>
                <name>backgroundLocation</name>
                <description>General-language documents, or a list of words and counts, in place of the bundled frequencies.</description>
                <type>String</type>
                <multiValued>false</multiValued>
                <mandatory>false</mandatory>
            </configurationParameter>
        </configurationParameters>
        <configurationParameterSettings/>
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
                </inputs>
                <outputs>
                    <type>org.termhood.type.SentenceTermhood</type>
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

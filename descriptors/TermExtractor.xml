<?xml version="1.0" encoding="UTF-8"?>
<analysisEngineDescription xmlns="http://uima.apache.org/resourceSpecifier">
    <frameworkImplementation>org.apache.uima.java</frameworkImplementation>
    <primitive>true</primitive>
    <annotatorImplementationName>org.termhood.uima.TermExtractor</annotatorImplementationName>
    <analysisEngineMetaData>
        <name>Term Extractor</name>
        <description>Collects the candidates of a whole collection, ranks them when it ends, and writes the term list. It keeps no CAS. One instance must see every document, and any number of threads may call it.</description>
        <vendor>Termhood</vendor>
        <configurationParameters>
            <configurationParameter>
                <name>targetLocation</name>
                <description>The file to write; its extension picks the format. The default is TSV on standard output.</description>
                <type>String</type>
                <multiValued>false</multiValued>
                <mandatory>false</mandatory>
            </configurationParameter>
            <configurationParameter>
                <name>ranker</name>
                <description>The ranker, by its name on the command line.</description>
                <type>String</type>
                <multiValued>false</multiValued>
                <mandatory>true</mandatory>
            </configurationParameter>
            <configurationParameter>
                <name>candidates</name>
                <description>How the candidates were found. With "statistical", the n-grams are filtered before they are ranked.</description>
                <type>String</type>
                <multiValued>false</multiValued>
                <mandatory>true</mandatory>
            </configurationParameter>
            <configurationParameter>
                <name>top</name>
                <description>How many terms to write, or 0 for all. The default is a cut that suits the scores.</description>
                <type>Integer</type>
                <multiValued>false</multiValued>
                <mandatory>false</mandatory>
            </configurationParameter>
            <configurationParameter>
                <name>lexiconLocation</name>
                <description>A list of known terms of the domain, for the ranker to learn from.</description>
                <type>String</type>
                <multiValued>false</multiValued>
                <mandatory>false</mandatory>
            </configurationParameter>
            <configurationParameter>
                <name>decisionsLocation</name>
                <description>A file of review decisions, to apply and to learn from.</description>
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
            <configurationParameter>
                <name>rankerModelLocation</name>
                <description>A model from train-ranker, in place of the bundled one.</description>
                <type>String</type>
                <multiValued>false</multiValued>
                <mandatory>false</mandatory>
            </configurationParameter>
            <configurationParameter>
                <name>maxCandidates</name>
                <description>About how many distinct candidates of each language to rank at most. The rarest are left out first.</description>
                <type>Integer</type>
                <multiValued>false</multiValued>
                <mandatory>true</mandatory>
            </configurationParameter>
            <configurationParameter>
                <name>threads</name>
                <description>The number of threads for ranking. The result does not depend on it.</description>
                <type>Integer</type>
                <multiValued>false</multiValued>
                <mandatory>true</mandatory>
            </configurationParameter>
        </configurationParameters>
        <configurationParameterSettings>
            <nameValuePair>
                <name>ranker</name>
                <value>
                    <string>learned</string>
                </value>
            </nameValuePair>
            <nameValuePair>
                <name>candidates</name>
                <value>
                    <string>nested</string>
                </value>
            </nameValuePair>
            <nameValuePair>
                <name>maxCandidates</name>
                <value>
                    <integer>400000</integer>
                </value>
            </nameValuePair>
            <nameValuePair>
                <name>threads</name>
                <value>
                    <integer>1</integer>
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
                    <type>de.tudarmstadt.ukp.dkpro.core.api.metadata.type.DocumentMetaData</type>
                    <type>de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence</type>
                    <type>de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Token</type>
                    <type>de.tudarmstadt.ukp.dkpro.core.api.lexmorph.type.pos.POS</type>
                    <type>org.termhood.type.Delimiter</type>
                    <type>org.termhood.type.Candidate</type>
                </inputs>
                <outputs/>
                <languagesSupported/>
            </capability>
        </capabilities>
        <operationalProperties>
            <modifiesCas>false</modifiesCas>
            <multipleDeploymentAllowed>false</multipleDeploymentAllowed>
            <outputsNewCASes>false</outputsNewCASes>
        </operationalProperties>
    </analysisEngineMetaData>
</analysisEngineDescription>
